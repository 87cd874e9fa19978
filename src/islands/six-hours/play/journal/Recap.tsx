import { useState } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import { lookUp } from "#rules/dice.ts";
import { headingOf, partOf, stepOf } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { STEPS } from "#rules/six-hours/play.ts";
import { EVENTS } from "#rules/six-hours/tables.ts";
import { plural, withFullStop } from "#rules/words.ts";
import type { JournalEntryData } from "#saves/save.ts";
import type { StoryDeskProps } from "../props.ts";
import styles from "./Recap.module.css";

const MAX_CHARACTERS = 110;

/** The end of the journal's last prose or story line. */
function lastWords(journal: JournalEntryData[]): string {
  const texts = journal.flatMap(
    ({ prose, lines = [] }) =>
      prose?.trim() || lines.flatMap(({ text, story }) => (story ? text : [])),
  );
  const letters = [...(texts.at(-1) ?? "")];
  const tail = letters.slice(-MAX_CHARACTERS).join("");
  return letters.length > MAX_CHARACTERS ? `…${tail.replace(/^\S*\s/, "")}` : tail;
}

/** A short reminder for a player who reopens a game. */
export function Recap({ desk: { game, save } }: StoryDeskProps) {
  const [showing, show] = useState(true);
  if (!showing) return null;
  const { rival } = namesOf(game);
  const step = stepOf(game);
  const event = game.event && game.phase === "scene" && `: someone ${lookUp(EVENTS, game.event)}`;
  const openThreads = game.heldDangers.length + (game.threads?.length ?? 0);
  const next = [
    step === "scene" && event && !game.rivalActed
      ? `It is still for ${rival.name} to act.`
      : STEPS[step].asks(rival.name),
    openThreads > 0 && `${plural(openThreads, "thread hangs", "threads hang")} loose.`,
  ];
  return (
    <div class={styles.root} role="note" aria-label="Where we were">
      <div>
        <p class="eyebrow">Where we were</p>
        <p dir="auto">{`${headingOf(partOf(game))}${event || ""}. ${withFullStop(`Your goal: ${game.hero.goal}`)}`}</p>
        <p dir="auto">
          <i>{lastWords(save.journal)}</i>
        </p>
        <p dir="auto">{next.filter(Boolean).join(" ")}</p>
      </div>
      <IconButton icon="close" label="I remember" onClick={() => show(false)} />
    </div>
  );
}
