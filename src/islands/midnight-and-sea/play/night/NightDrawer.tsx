import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { endProximity, isOver } from "#rules/midnight-and-sea/progress.ts";
import { plural } from "#rules/words.ts";
import { whyEnded } from "#state/midnight-and-sea/ending.ts";
import { durationOf, situationsLeft } from "#state/midnight-and-sea/length.ts";
import type { DeskProps } from "../board/step-context.ts";
import { END_WARNINGS } from "../SeatRing.tsx";
import styles from "./NightDrawer.module.css";

/** How far the night has gone, for the stage's bar. */
export function progressOf(game: Game): string {
  if (isOver(game)) return whyEnded(game);
  const [near, left] = [endProximity(game), situationsLeft(game)];
  if (near !== "now" && game.lastRoundFrom !== undefined)
    return `Last round · ${left ? `${left} more` : "the last situation"}`;
  if (near === "now" || near === "next") return END_WARNINGS[near];
  return `About ${plural(left + 1, "situation")} left`;
}

/** How much is left, and the ways to stop sooner. */
export function NightDrawer({ desk, onClose }: DeskProps & { onClose(): void }) {
  const { game } = desk;
  const { act, refusal } = useMoves(desk);
  const left = situationsLeft(game);
  const isCalled = game.lastRoundFrom !== undefined;
  const way = (move: Move, label: string, note: string) => (
    <button type="button" class={styles.way} onClick={() => act(move).ok && onClose()}>
      <b>{label}</b> <small dir="auto">{note}</small>
    </button>
  );
  return (
    <Drawer title="How long is left" onClose={onClose}>
      <p>
        {left
          ? `About ${plural(left, "situation")} after this one: ${durationOf(left + 1, game.players.length)} or so, with the epilogues.`
          : "This is the last situation."}
      </p>
      {isCalled
        ? way({ type: "last-round", on: false }, "Call off the last round", "Play the kitty out.")
        : way(
            { type: "last-round", on: true },
            "Call a last round",
            `Our house rule: ${voyagerOf(game).name} has this turn, everyone else has one more, and then come the epilogues.`,
          )}
      {way(
        { type: "adjourn", on: true },
        "Stop for tonight",
        "The game is saved, and opens next time on a recap.",
      )}
      {refusal}
    </Drawer>
  );
}
