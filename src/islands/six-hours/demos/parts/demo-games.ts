// The cast that all the demos share, and helpers that build their games by playing real moves.
import { playOrThrow, useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import { FACES, type Face } from "#rules/dice.ts";
import type { Happening } from "#rules/move.ts";
import { MIDNIGHT, newGame, type Game } from "#rules/six-hours/game.ts";
import type { RollPlan } from "#rules/six-hours/moves/roll.ts";
import { play, type Move } from "#rules/six-hours/play.ts";
import type { Verdict } from "#rules/six-hours/roll-tables.ts";
import { HERO_TRAITS } from "#rules/six-hours/tables.ts";

const [serpent, , butterfly, fox, ram] = HERO_TRAITS.mask;

export const FOX = {
  name: "the Fox",
  pronouns: "they/them",
  reputation: "Proper",
  quality: "Dashing",
  flaw: "Greedy",
  circumstance: "looking for trouble",
  mask: fox,
  goal: "Leave with the letter that would hang my sister",
};
export const ILARIA = { name: "Ilaria", pronouns: "she/her", mask: butterfly, isLover: true };
export const VASCO = { name: "Vasco", pronouns: "he/him", mask: ram, isLover: false };
export const CAPTAIN = { name: "the Captain", pronouns: "he/him", mask: serpent, isLover: false };

export const after = (game: Game, ...moves: Move[]): Game => playOrThrow(play, game, ...moves);

export const useSixHoursDemo = (opening: Game) => useDemoDesk("six-hours", play, opening);

/** The desk for a demo that computes each answer itself, and so animates no dice. */
export const NO_MOVES = { events: [], refusal: null };

/** The events of one type that this move would produce. */
export function eventsOfMove<Type extends Happening["type"]>(game: Game, move: Move, type: Type) {
  const played = play(game, move);
  if (!played.ok) throw new Error(`A demo's scene breaks a rule: ${played.reason}`);
  return played.events.filter(
    (event): event is Extract<Happening, { type: Type }> => event.type === type,
  );
}

export const BEFORE_FIRST_HOUR = newGame(FOX, {
  name: ILARIA.name,
  pronouns: ILARIA.pronouns,
  virtue: "brilliant",
  fault: "untrusting",
  resistance: "promised",
  heroResists: false,
});

/** The first hour, which opens with a dance. */
export const FIRST_HOUR = after(BEFORE_FIRST_HOUR, { type: "roll-event", face: 6 });

/** An hour ends quietly, and the next waits for its event. */
export const END_HOUR_MOVES: Move[] = [
  { type: "rival-acts", act: 1, succeeds: false },
  { type: "end-hour", faces: [] },
  { type: "decline" },
];

export const nextHour = (game: Game): Move[] => [
  ...END_HOUR_MOVES,
  { type: "roll-event", face: FACES.find((face) => !game.crossed.includes(face)) ?? 1 },
];

export const roll = (faces: Face[], plan: Partial<RollPlan> = {}): Move => ({
  type: "roll",
  goal: "",
  danger: "",
  second: "",
  faces,
  ...plan,
});

/** Assigns these dice to the goal and the two dangers. */
export const assignMoves = (dice = [0, 1, 2]): Move[] =>
  dice.map((die, stake) => ({ type: "place", stake, die }));

/** The results of the goal and the two dangers if the roll were settled now. */
export const verdicts = (game: Game) =>
  eventsOfMove(game, { type: "settle" }, "stake-read").map(({ verdict }) => verdict) as [
    goal: Verdict,
    danger: Verdict,
    second: Verdict,
  ];

/** What the story says for each way that a stake can go. */
export type StakeTexts = Partial<Record<Verdict, string>>;

export const giftOf = (reserve: Face[], rivalReserve: Face[]): Game =>
  after(
    { ...FIRST_HOUR, hour: MIDNIGHT, rival: VASCO, reserve, rivalReserve },
    { type: "open-gift" },
  );

/** The `lover-act` event for this face, which says who benefits. */
export const loverActs = (game: Game, isLover: boolean, face: Face) =>
  eventsOfMove(
    game,
    { type: "lover-acts", isLover, act: 4, face, countsForRival: false },
    "lover-act",
  )[0];
