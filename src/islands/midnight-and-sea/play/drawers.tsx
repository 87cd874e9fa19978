import { useRef, useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { RuleLink, useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { playerAt, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { wrongPerson } from "#rules/midnight-and-sea/person-hint.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { joinWithAnd } from "#rules/words.ts";
import { url } from "#site.ts";
import { characterFragment } from "#state/character-link.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { strikeMove } from "#state/midnight-and-sea/struck.ts";
import { NewEntryDrawers } from "./board/NewEntryDrawers.tsx";
import { SeatSheet } from "./board/SeatSheet.tsx";
import { Warning } from "./board/step-parts.tsx";
import { OptionalRules, StruckItems } from "./setup/TableOptions.tsx";

interface Props {
  desk: StoryDesk<Game, Move>;
  onClose(): void;
}

/** Any seat's sheet, to read or to spend its pool dice on. */
export function SheetDrawer({ desk, first, onClose }: Props & { first: number }) {
  const [seat, setSeat] = useState(first);
  const { sheet, circled, suspended } = playerAt(desk.game, seat);
  return (
    <Drawer title={`${sheet.name}'s sheet`} onClose={onClose}>
      <TokenGroup legend="Whose sheet" quiet>
        {desk.game.players.map(({ name }, one) => (
          <Token pressed={one === seat} onClick={() => setSeat(one)}>
            {name}
          </Token>
        ))}
      </TokenGroup>
      <NewEntryDrawers desk={desk}>
        <SeatSheet key={seat} desk={desk} seat={seat} />
      </NewEntryDrawers>
      {suspended && <p class="quiet">{`Waiting in Midnight: ${joinWithAnd(suspended.items)}.`}</p>}
      {circled.length > 0 && <p class="quiet">{`Circled: ${joinWithAnd(circled)}.`}</p>}
      <a
        class="button plain"
        target="_blank"
        href={url(`${desk.gameId}/sheet/`) + characterFragment(desk.gameId, sheet)}
      >
        Print or share this character
      </a>
    </Drawer>
  );
}

/** A passage for the story, with a hint if it is in the wrong person. */
export function WriteDrawer({ desk, onClose }: Props) {
  const { setting, sheet } = voyagerOf(desk.game);
  const { at, person } = SETTINGS[setting];
  const call = { type: "call-slip" } as const;
  // Another player's move ends the open passage. This box stays on it until the drawer is closed.
  const passageId = useRef<number | null>(null);
  passageId.current = desk.save.writing ?? passageId.current;
  const passage = desk.save.journal.findLast(({ id }) => id === passageId.current);
  const text = passage?.prose ?? "";
  const write = (prose: string) =>
    passage ? desk.editProse(passage.id, prose) : desk.write(prose);
  const word = desk.check(call).ok && wrongPerson(text, setting);
  return (
    <Drawer title="Write in the story" onClose={onClose}>
      <TextField label="What happens" long value={text} onChange={write} />
      <Warning>
        {word &&
          `Did “${word}” mean ${sheet.name}? The Voyager speaks in the ${person} person ${at}. Only the table can call it a slip.`}
      </Warning>
      <button type="button" class="primary" onClick={onClose}>
        Back to the table
      </button>
    </Drawer>
  );
}

export function OptionsDrawer({ desk, onClose }: Props) {
  const { switches, struck = [] } = desk.game;
  const { act, refusal } = useMoves(desk);
  return (
    <Drawer title="What the table agrees" onClose={onClose}>
      <OptionalRules switches={switches} onSet={(rule, on) => act({ type: "option", rule, on })} />
      {refusal}
      <StruckItems struck={struck} onSet={(item, on) => act(strikeMove(desk.game, item, on))} />
    </Drawer>
  );
}

export function EndEarlyDrawer({ desk, onClose }: Props) {
  const { act, refusal } = useMoves(desk);
  return (
    <Drawer title="End the game early" onClose={onClose}>
      <p>
        Any stake goes back, and everyone tells their epilogue.{" "}
        <RuleLink gameId={desk.gameId} rule="ending#epilogue" />
      </p>
      {refusal}
      <button
        type="button"
        class="primary"
        onClick={() => act({ type: "end-early" }).ok && onClose()}
      >
        We all agree: go to the epilogues
      </button>
    </Drawer>
  );
}
