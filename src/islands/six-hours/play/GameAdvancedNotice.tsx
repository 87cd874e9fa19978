import { useRef, useState } from "preact/hooks";
import { stepOf, type Game } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { STEPS } from "#rules/six-hours/play.ts";
import type { StoryDeskProps } from "./props.ts";

/** Says that another device has taken the game to a step other than the one on screen. */
export const GameAdvancedNotice = ({ game, onFollow }: { game: Game; onFollow?(): void }) => (
  <div class="notice row" role="status">
    <p class="grow" dir="auto">
      {`The game has moved on, on another device. ${STEPS[stepOf(game)].asks(namesOf(game).rival.name)}`}
    </p>
    {onFollow && (
      <button type="button" onClick={onFollow}>
        Catch up
      </button>
    )}
  </div>
);

/** Whether the player is part-way through a field of the step, or has one of its drawers open. */
function isBusy(): boolean {
  const focused = document.activeElement;
  if (focused?.closest("[data-part~=board] dialog")) return true;
  const inStep = focused?.closest("[data-part~=board] textarea, [data-part~=dock] [inputmode]");
  return !!(inStep as HTMLInputElement | null | undefined)?.value;
}

/**
 * The game whose step is shown. If another device changes the step while the player is busy, it is
 * the game from before, until the player moves or asks to `follow`.
 */
export function useShownGame({ desk: { game } }: StoryDeskProps, ownMoves: number) {
  const [follows, setFollows] = useState(0);
  const shown = useRef({ game, ownMoves, follows, behind: false });
  const last = shown.current;
  const behind =
    last.ownMoves === ownMoves &&
    last.follows === follows &&
    stepOf(last.game) !== stepOf(game) &&
    (last.behind || isBusy());
  shown.current = { game: behind ? last.game : game, ownMoves, follows, behind };
  return { game: shown.current.game, behind, follow: () => setFollows(follows + 1) };
}
