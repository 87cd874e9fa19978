import { isFace, lookUp, type Face } from "#rules/dice.ts";
import { listedDangerOf, UNNAMED_DANGER } from "#rules/six-hours/held-dangers.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { RecordRow } from "#saves/story/source.ts";
import { ACTS, DANGER_LABELS, GOAL_LABELS, LISTED_DANGERS, type Result } from "./labels.ts";
import { filled } from "./people.ts";

/** What releases 1 and 2 put in the goal's field for a roll against an act. */
const PREFILLED_GOAL =
  /^stop [^,]+, who (moves towards a goal|embarrasses [^,.;]+|seduces or impresses [^,.;]+|learns something of use|reveals an ally or asset already in place|puts .+ in a bad position)$/;

const toneOf = (result?: Result) =>
  result === "good" ? "good" : result && result !== "mixed" ? "bad" : undefined;

export const actRow = (rival: string, act: Face, succeeds: boolean): RecordRow => ({
  id: "act",
  label: succeeds ? `${rival}'s move` : `${rival}'s move, foiled`,
  text: lookUp(ACTS, act),
  tone: succeeds ? "bad" : "good",
});

/** A held danger in the player's words, or in the story's own if the player wrote none. */
export function heldDangerText(held: string): string {
  if (held === UNNAMED_DANGER) return "the cost of an earlier gamble";
  const row = listedDangerOf(held);
  return row ? lookUp(LISTED_DANGERS, row) : held;
}

/**
 * A roll's stakes with their results, which are absent until it is settled. A danger that nobody
 * put into words is shown only if it happened, and the next row does not say the same.
 */
export function rollRows(
  roll: Extract<Move, { type: "roll" }>,
  [won, ...dangers]: Result[],
  rival: string,
): RecordRow[] {
  const { opposing, danger, second, partner, condition } = roll;
  const goal = opposing && PREFILLED_GOAL.test(roll.goal) ? "" : roll.goal.trim();
  // After a partial success the player decides the act, with a move that has its own record.
  const act = opposing && won && won !== "mixed" ? [actRow(rival, opposing, won === "bad")] : [];
  const goalRow = {
    id: "goal",
    label: won ? GOAL_LABELS[won] : "Gamble",
    text: goal,
    tone: toneOf(won),
  } as const;
  const dangerRows = [danger, second].flatMap((stake, at): RecordRow[] => {
    const result = dangers[at];
    const typed = typeof stake === "string" ? stake.trim() : "";
    if (!typed && (!result || result === "good")) return [];
    const text = isFace(stake) ? lookUp(LISTED_DANGERS, stake) : typed;
    return [
      {
        id: `danger-${at}`,
        label: result ? DANGER_LABELS[result] : "Danger",
        text,
        tone: toneOf(result),
      },
    ];
  });
  return [
    ...act,
    ...(goal || !act.length ? [goalRow] : []),
    ...dangerRows.filter(({ label, text }, at) => text || label !== dangerRows[at + 1]?.label),
    ...filled("partner", "Helped by", partner),
    ...filled("condition", "The price", condition),
  ];
}
