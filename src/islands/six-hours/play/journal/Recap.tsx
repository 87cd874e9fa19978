import { useState } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import { lookUp } from "#rules/dice.ts";
import { headingOf, partOf, type Game } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { STEPS } from "#rules/six-hours/play.ts";
import { EVENTS } from "#rules/six-hours/tables.ts";
import { plural, withFullStop } from "#rules/words.ts";
import styles from "./Recap.module.css";

/** A short reminder for a player who reopens a game in mid-scene. */
export function Recap({ game }: { game: Game }) {
  const [showing, show] = useState(true);
  if (!showing) return null;
  const { rival } = namesOf(game);
  const event = game.event && `: someone ${lookUp(EVENTS, game.event)}`;
  const openThreads = game.heldDangers.length + (game.threads?.length ?? 0);
  const next = [
    event && !game.rivalActed
      ? `It is still for ${rival.name} to act.`
      : STEPS.scene.asks(rival.name),
    openThreads > 0 && `${plural(openThreads, "thread hangs", "threads hang")} loose.`,
  ];
  return (
    <div class={styles.root} role="note" aria-label="Where we were">
      <div>
        <p class="eyebrow">Where we were</p>
        <p dir="auto">{`${headingOf(partOf(game))}${event || ""}. ${withFullStop(`Your goal: ${game.hero.goal}`)} ${next.filter(Boolean).join(" ")}`}</p>
      </div>
      <IconButton icon="close" label="I remember" onClick={() => show(false)} />
    </div>
  );
}
