import { draftForm, type Binding } from "#islands/kit/fields/binding.ts";
import { FACES, lookUp, range, type Face } from "#rules/dice.ts";
import { helpsOf, hindrancesOf, progressLeft } from "#rules/six-hours/extra-dice.ts";
import type { RollPlan } from "#rules/six-hours/moves/roll.ts";
import { SECOND_DANGERS, TRIGGERS } from "#rules/six-hours/roll-tables.ts";
import type { DeskProps } from "../props.ts";

/** How a draft names a row of the second dangers. Saves hold these words, so they stay. */
function rowName(face: Face): string {
  const { stake, good, bad } = lookUp(SECOND_DANGERS, face);
  return `${stake}: ${good}, or ${bad}`;
}

/** The roll being prepared, field by field, as it lies in the desk's drafts. */
export function rollDraft(desk: DeskProps["desk"]) {
  const { game } = desk;
  const form = draftForm(desk, "roll");
  const unused = game.invocations.flatMap(({ used }, at) => (used ? [] : [at]));
  const row: Binding<Face | null> = {
    value: FACES.find((face) => rowName(face) === form.text("row").value) ?? null,
    onChange: (face) => form.text("row").onChange(face ? rowName(face) : ""),
  };
  return {
    goal: form.text("goal"),
    danger: form.text("danger"),
    second: form.text("second"),
    row,
    invocations: form.someOf("invocations", unused),
    condition: form.text("condition"),
    partner: form.text("partner"),
    progress: range(0, progressLeft(game) - 1).map((at) =>
      form.oneOf(`progress${at}`, ["", ...TRIGGERS] as const),
    ),
    hinder: form.oneOf("hinder", ["", ...hindrancesOf(game)]),
    help: form.oneOf("help", ["", ...helpsOf(game)]),
    thwarting: form.flag("thwarting"),
    opposing: form.oneOf("opposing", [0, ...FACES] as const),
  };
}

export type RollDraft = ReturnType<typeof rollDraft>;

export const planFromDraft = (draft: RollDraft): RollPlan => ({
  goal: draft.goal.value,
  danger: draft.danger.value,
  second: draft.row.value ?? draft.second.value.trim(),
  invocations: draft.invocations.value,
  condition: draft.condition.value,
  partner: draft.partner.value,
  progress: draft.progress.flatMap(({ value }) => value || []),
  hinder: draft.hinder.value,
  help: draft.help.value,
  thwarting: draft.thwarting.value,
  opposing: draft.opposing.value || undefined,
});
