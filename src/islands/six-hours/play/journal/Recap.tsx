import { useState } from "preact/hooks";
import { DismissButton } from "#islands/stage/DismissButton.tsx";
import { lookUp } from "#rules/dice.ts";
import { headingOf, partOf, type Game } from "#rules/six-hours/game.ts";
import { rivalMustAct } from "#rules/six-hours/moves/clock.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { EVENTS } from "#rules/six-hours/tables.ts";
import { withFullStop } from "#rules/words.ts";
import { heldDangerText } from "#state/six-hours/story/rolls.ts";
import styles from "./Recap.module.css";

/** A short reminder for a player who reopens a game in mid-scene. */
export function Recap({ game }: { game: Game }) {
  const [showing, show] = useState(true);
  if (!showing) return null;
  const { rival } = namesOf(game);
  const event = game.event && `: someone ${lookUp(EVENTS, game.event)}`;
  const [danger, thread] = [game.heldDangers.at(-1), game.threads?.at(-1)];
  const sentences = [
    `${headingOf(partOf(game))}${event || ""}`,
    `Your goal: ${game.hero.goal}`,
    danger && `Held back: ${heldDangerText(danger)}`,
    thread && `Still open: ${thread}`,
    rivalMustAct(game) && `${rival.Name} has yet to act`,
  ];
  return (
    <div class={styles.root} role="note" aria-label="Where we were">
      <div>
        <p class="eyebrow">Where we were</p>
        <p dir="auto">{sentences.flatMap((text) => (text ? withFullStop(text) : [])).join(" ")}</p>
      </div>
      <DismissButton label="I remember" onClick={() => show(false)} />
    </div>
  );
}
