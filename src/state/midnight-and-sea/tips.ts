import { TIPS } from "#data/midnight-and-sea/teaching.data.ts";
import { navigatorOf, playerAt, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { sideOfItem } from "#rules/midnight-and-sea/lists.ts";
import { situationToResume, voyagerMust } from "#rules/midnight-and-sea/moves/before-situation.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { $coached } from "../preferences.ts";
import { fillNames } from "./fill-names.ts";

const PREFIX = "table:";

function topicOf(game: Game): keyof typeof TIPS | null {
  const { phase, situation, turn } = game;
  const { sheet, setting } = voyagerOf(game);
  if (situation.slipCalled) return "slip";
  if (phase === "frame") {
    if (voyagerMust(game) || situationToResume(game)) return null;
    if (navigatorOf(game).circled.some((item) => sideOfItem(item) === setting)) return "circled";
    return turn > 1 ? "grow" : "frame";
  }
  if (phase === "choose" && setting === "sea") return "sea";
  if (phase === "roll" && sheet.assets.length + sheet.liabilities.length) return "tokens";
  return phase === "epilogue" || phase === "ended" ? null : phase;
}

/** The coach's tip for the current step, if it has one, and whom it is for. Its id is stored once it has been seen. */
export function tipFor(game: Game): { id: string; text: string; seat: number } | null {
  const topic = topicOf(game);
  const names = {
    voyager: voyagerOf(game).name,
    navigator: navigatorOf(game).name,
    decider: playerAt(game, deciderOf(game)).name,
  };
  const seat = topic === "grow" ? game.voyager : deciderOf(game);
  return topic && { seat, id: PREFIX + topic, text: fillNames(TIPS[topic], names) };
}

/** Shows every tip again, because a new game may have new players. */
export const resetTips = (): void =>
  $coached.set($coached.get().filter((id) => !id.startsWith(PREFIX)));
