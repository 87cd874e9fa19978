import { playerAt, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import { liveSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import type { Interlude, PastSituation } from "#rules/midnight-and-sea/telling.ts";
import type { Accepted, Happening, Played } from "#rules/move.ts";

const happened = (events: Happening[], type: Happening["type"]) =>
  events.some((event) => event.type === type);

/** What a move leaves to be told, where the next step would hide it. */
function interludesAfter(
  before: Game,
  move: Move,
  { game, events }: Accepted<Game>,
): Omit<Interlude, "turn">[] {
  const seat = before.voyager;
  const side = voyagerOf(before).setting;
  if (before.situation.faded) return [];
  if (move.type === "grant") return [{ type: "gift", seat, side, item: move.item }];
  if (move.type === "unburn") return [{ type: "unburn", seat, side: move.side, slot: move.slot }];

  const crossing = events.find((event) => event.type === "crossing");
  if (crossing)
    return [{ type: happened(events, "slip") ? "slip" : "crossing", seat, side: crossing.to }];
  if (!happened(events, "unresolved")) return [];

  const attempt = events.find((event) => event.type === "attempt");
  const rolled = attempt && { entry: attempt.entry, faces: attempt.faces, stake: attempt.stake };
  const giveUp = { type: "give-up", seat, side, ...(rolled && { rolled }) } as const;
  const list = playerAt(game, seat).sheet[side];
  return liveSlots(list).length ? [giveUp] : [giveUp, { type: "last-scene", seat, side }];
}

function outcomeOf(before: Game, events: Happening[]): PastSituation["outcome"] | undefined {
  if (happened(events, "slip")) return voyagerOf(before).setting === "sea" ? "lost" : "suspended";
  if (happened(events, "unresolved")) return "given-up";
  return happened(events, "attempt") && !happened(events, "burn") ? "resolved" : undefined;
}

/** Makes a move, and keeps the game's `interludes` and `past` up to date. */
export function playAndTell(before: Game, move: Move): Played<Game> {
  const played = play(before, move);
  if (!played.ok) return played;
  const { game, events } = played;

  const outcome = outcomeOf(before, events);
  if (outcome) {
    const { items, question } = before.situation;
    (game.past ??= []).push({
      seat: before.voyager,
      side: voyagerOf(before).setting,
      items: [...items],
      outcome,
      ...(question && { questionId: question.id }),
    });
  }

  const fresh = interludesAfter(before, move, played).map((one) => ({ ...one, turn: before.turn }));
  const movedOn =
    fresh.length ||
    game.situation.faded ||
    game.phase !== before.phase ||
    game.turn !== before.turn;
  const isUnstruck = (item = "") => !game.struck?.includes(item);
  const left = (movedOn ? fresh : (game.interludes ?? [])).filter(({ item }) => isUnstruck(item));
  // The field stays once it is there: a move that adds or removes one is recorded as the whole game.
  if (left.length || before.interludes) game.interludes = left;
  for (const situation of game.past ?? []) situation.items = situation.items.filter(isUnstruck);
  return played;
}
