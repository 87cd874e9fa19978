import { useState } from "preact/hooks";
import { NoticeStrip } from "#islands/devices/notices/NoticeStrip.tsx";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { Board, Dock, DockRow } from "#islands/stage/Board.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { Prose } from "#islands/story/Prose.tsx";
import { playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { askedOf, type Move } from "#rules/midnight-and-sea/play.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { partsOf } from "#saves/journal/journal.ts";
import type { Save } from "#saves/save.ts";
import { url } from "#site.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { OUTCOMES, sceneIn } from "#state/midnight-and-sea/scenes.ts";
import styles from "./Recap.module.css";

/** A game that has not been touched for this long is being taken up again. */
const AWAY_MS = 12 * 60 * 60 * 1000;

interface Props {
  desk: StoryDesk<Game, Move>;
}

/** The last round of scenes, the last thing written, and what comes next. */
function Recap({ save: { game, journal } }: { save: Save<Game> }) {
  const scenes = partsOf(journal).flatMap(({ entries }) => sceneIn(entries, game) ?? []);
  const written = journal.findLast(({ prose }) => prose?.trim())?.prose;
  return (
    <div class={styles.root}>
      <p class={styles.ask}>Go round the table: what does each of you remember?</p>
      <ol>
        {scenes.slice(-Math.max(3, game.players.length)).map(({ whose, side, items, outcome }) => (
          <li data-world={side}>
            <small dir="auto">{whose}</small> <b>{items.join(" · ")}</b>{" "}
            <span>{outcome && OUTCOMES[outcome]}</span>
          </li>
        ))}
      </ol>
      {written && (
        <blockquote>
          <Prose text={written} />
        </blockquote>
      )}
      <p dir="auto">{`Next: ${playerAt(game, deciderOf(game)).name}, ${askedOf(game)}.`}</p>
    </div>
  );
}

/** The board of a table that has stopped for the night, until it plays on. */
export const AdjournedStep = ({ desk }: Props) => (
  <>
    <Board label="The night so far" class={styles.board} wide>
      <h2>The night so far</h2>
      <Recap save={desk.save} />
    </Board>
    <Dock>
      <DockRow>
        <a class="button" href={url("games/")}>
          Until next time
        </a>
        <MoveButton desk={desk} class="primary" move={{ type: "adjourn", on: false }}>
          Play on
        </MoveButton>
      </DockRow>
    </Dock>
  </>
);

export const RecapDrawer = ({ desk, onClose }: Props & { onClose(): void }) => (
  <Drawer title="The night so far" onClose={onClose}>
    <Recap save={desk.save} />
    <DrawerFooter done="Play on" onDone={onClose} />
  </Drawer>
);

/** Offers the recap to a table that simply closed the page, until its next move. */
export function RecapOffer({ save, onOpen }: { save: Save<Game>; onOpen(): void }) {
  const { game, updated } = save;
  const isStale = !game.adjourned && game.turn > 1 && Date.now() - Date.parse(updated) > AWAY_MS;
  const now = `${game.turn} ${game.phase}`;
  const [offeredAt, setOfferedAt] = useState(isStale && now);
  const dismiss = () => setOfferedAt(false);
  function open() {
    dismiss();
    onOpen();
  }
  if (offeredAt !== now) return null;
  return (
    <NoticeStrip text="Welcome back." onDismiss={dismiss}>
      <button type="button" onClick={open}>
        Recap
      </button>
    </NoticeStrip>
  );
}
