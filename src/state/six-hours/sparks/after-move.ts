// Which question follows a move.
import type { Occasion } from "#data/six-hours/questions.data.ts";
import { lookUp, type D6List } from "#rules/dice.ts";
import type { Happening } from "#rules/move.ts";
import { castMembers, rivalIn } from "#rules/six-hours/cast-members.ts";
import { MIDNIGHT, type Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { SEDUCTION_ACT } from "#rules/six-hours/tables.ts";
import type { Save } from "#saves/save.ts";
import type { Someone } from "./guests.ts";
import type { Subject } from "./subjects.ts";

const ACTS: D6List<Occasion> = ["goal", "embarrassment", "seduction", "discovery", "ally", "trap"];
const A_LOVER: Someone = {
  name: "a lover",
  pronouns: "",
  mask: "",
  station: "",
  want: "",
  secret: "",
};

/** How a settled roll went, from the reading of its three stakes. */
function resultOf(events: Happening[]): Occasion {
  const [goal, ...dangers] = events.flatMap((one) => (one.type === "stake-read" ? one : []));
  const happened = dangers.filter(({ verdict }) => verdict !== "good");
  const now = happened.filter(({ held }) => !held).length;
  if (goal?.verdict === "good") return now ? "cost" : happened.length ? "reprieve" : "clean";
  if (goal?.verdict === "mixed") return now === dangers.length ? "disaster" : "near";
  return now ? "disaster" : "failure";
}

/** Whoever the last roll's stakes name, in full or by a last name. */
function namedInRoll({ game, journal }: Save<Game>, present?: Someone): Someone | undefined {
  const roll = journal.findLast(({ move }) => move?.type === "roll")?.move as Move | undefined;
  if (roll?.type !== "roll") return;
  const stakes = `${roll.goal} ${roll.danger} ${roll.second}`;
  // The pattern takes milliseconds to compile on a phone, and most rolls name nobody.
  const hasWord = (word: string) =>
    stakes.includes(word) && stakes.split(/[^\p{L}\p{M}-]+/u).includes(word);
  return [...castMembers(game), ...(present ? [present] : [])].find(({ name }) =>
    hasWord(name.split(" ").at(-1) ?? name),
  );
}

/** The Rival's blow at midnight. If the player has put the scheme into words, they stand above it. */
export const strikeIn = (game: Game): Subject => ({
  occasion: "strike",
  someone: rivalIn(game),
  lead: game.scheme,
});

/**
 * What to ask about after a move, which reported these events. `present` is the
 * person whom the last spark was about.
 */
export function subjectAfter(
  save: Save<Game>,
  move: Move,
  events: Happening[],
  present?: Someone,
): Subject | undefined {
  const { game } = save;
  const cast = castMembers(game);
  const lover = cast.find(({ isLover }) => isLover);
  const happened = (type: Happening["type"]) => events.some((one) => one.type === type);
  if (game.hour === MIDNIGHT && game.rival && (happened("hour") || move.type === "reveal"))
    return strikeIn(game);
  switch (move.type) {
    case "settle":
      return { occasion: resultOf(events), someone: namedInRoll(save, present) ?? present };
    case "rival-acts":
      if (!move.succeeds) return { occasion: "stopped" };
      if (move.act === SEDUCTION_ACT && game.rival?.isLover) return { occasion: "seducingYou" };
      return { occasion: lookUp(ACTS, move.act) };
    case "lover-acts": {
      const helps = events.some((one) => one.type === "lover-act" && one.benefits === "hero");
      const actor = move.isLover ? lover : game.guests?.[move.guest ?? -1];
      return { occasion: helps ? "forYou" : "againstYou", someone: actor ?? A_LOVER };
    }
    case "bring-in":
      // If a spark's answer or Keep brought it in, the question has been asked.
      return save.journal.at(-1)?.question ? undefined : { occasion: "danger" };
    case "meet-lover":
      return { occasion: "meeting" };
    case "reveal":
      return { occasion: "unmasking" };
    case "unmask": {
      if (happened("unmasked")) return { occasion: "betrayal" };
      const { isLover, name, pronouns } = move.suspect;
      const suspect = isLover ? lover : cast.find((one) => one.name === name);
      return {
        occasion: "maskHolds",
        someone: suspect ?? { ...A_LOVER, ...(name && { name, pronouns }) },
      };
    }
  }
}
