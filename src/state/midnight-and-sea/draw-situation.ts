import { navigatorOf, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { KINDS, sideOfItem, type ListName } from "#rules/midnight-and-sea/lists.ts";
import { AIMS, type Aim } from "#rules/midnight-and-sea/tables.ts";
import type { Question } from "#rules/midnight-and-sea/telling.ts";
import { drawFrom, seededOrder } from "../random.ts";
import { unstruck } from "./items.ts";
import { questionsFor, type Draw, type SituationQuestion } from "./situation-questions.ts";
import { namesAny } from "./struck.ts";

/** Why an item is coming back. */
export type Return = "circled" | "given-up" | "liability" | "asset";

/** The items of the Voyager's setting that have a history, each with the reason that matters most. */
export function returningItems(game: Game): Map<string, Return> {
  const { sheet, setting } = voyagerOf(game);
  const givenUp = (game.past ?? []).filter(
    ({ seat, outcome }) => seat === game.voyager && outcome === "given-up",
  );
  const reasons: [Return, string[]][] = [
    ["circled", navigatorOf(game).circled],
    ["asset", sheet.assets.map(({ item }) => item)],
    ["liability", sheet.liabilities.map(({ item }) => item)],
    ["given-up", givenUp.flatMap(({ items }) => items)],
  ];
  return new Map(
    reasons.flatMap(([reason, items]) =>
      items
        .filter((item) => sideOfItem(item) === setting && !game.struck?.includes(item))
        .map((item) => [item, reason] as const),
    ),
  );
}

/** Those that pass the test, or all of them if none does. */
function preferring<T>(options: T[], isWanted: (option: T) => boolean): T[] {
  const wanted = options.filter(isWanted);
  return wanted.length ? wanted : options;
}

/** The questions that the table has not heard yet, until it has heard them all. */
function freshQuestions(game: Game, aim?: Aim): SituationQuestion[] {
  const { sheet, setting } = voyagerOf(game);
  return preferring(
    questionsFor(setting, sheet.name).filter((question) => !aim || question.aim === aim),
    ({ id }) => !game.past?.some(({ questionId }) => questionId === id),
  );
}

/** Whether an item is in the need or the fear, which is shown above it. */
function isNamedInAims(game: Game, item: string): boolean {
  const { sheet, setting } = voyagerOf(game);
  return AIMS.some((aim) => namesAny(sheet[setting][aim], [item]));
}

/** The items that have been in the fewest situations so far. */
function leastUsed({ past = [] }: Game, items: string[]): string[] {
  const uses = items.map((item) => past.filter((one) => one.items.includes(item)).length);
  return items.filter((_, at) => uses[at] === Math.min(...uses));
}

/** A list's items, less those that are on the board already. */
function otherItems(game: Game, kind: ListName, shown: string[]): string[] {
  const items = unstruck(voyagerOf(game).setting, kind, game.struck);
  const others = preferring(items, (item) => !shown.includes(item));
  return preferring(others, (item) => !isNamedInAims(game, item));
}

/** A Voyager's situations are about the need and the fear in turn. The first may be about either. */
function nextAim(game: Game): Aim | undefined {
  const last = game.past?.findLast(({ seat }) => seat === game.voyager);
  const asked = last && questionsFor(last.side, "").find(({ id }) => id === last.questionId);
  return asked && AIMS.find((aim) => aim !== asked.aim);
}

/**
 * The situation that a Navigator is first offered. The same seed gives the same draw, so it needs
 * no saving. Two draws in three bring one item back, if any has a history.
 */
export function drawSituation(game: Game, seed: string): Draw {
  const { setting } = voyagerOf(game);
  const key = [seed, game.turn, setting, game.situation.setAside].join();
  const first = <T>(options: T[], nameOf: (option: T) => string = String) =>
    seededOrder(options, (option) => key + nameOf(option))[0];

  const returning = [...returningItems(game)].filter(([item]) => !isNamedInAims(game, item));
  // The reason is drawn first, so that a Navigator's many circles do not crowd out one Liability.
  const reason = first([...new Set(returning.map(([, why]) => why))]);
  const comesBack = !game.situation.setAside && first(["yes", "yes too", "no"]) !== "no";
  const candidates = returning.flatMap(([item, why]) => (why === reason ? item : []));
  const back = comesBack && first(leastUsed(game, candidates));

  // A scene that was set aside has had its items circled, and they are not offered again.
  const setAside = game.situation.reframed ? navigatorOf(game).circled : [];
  return {
    items: KINDS.flatMap((kind) =>
      back && unstruck(setting, kind).includes(back)
        ? back
        : (first(leastUsed(game, otherItems(game, kind, setAside))) ?? []),
    ),
    question: first(freshQuestions(game, nextAim(game)), ({ id }) => id) as SituationQuestion,
  };
}

/** Another item from a list, if it has any. */
export const redrawItem = (game: Game, kind: ListName, shown: string[]): string | undefined =>
  otherItems(game, kind, shown).length ? drawFrom(otherItems(game, kind, shown)) : undefined;

export const redrawQuestion = (game: Game, shown: Question, aim?: Aim): SituationQuestion =>
  drawFrom(preferring(freshQuestions(game, aim), ({ id }) => id !== shown.id));
