import { draftForm } from "#islands/kit/fields/binding.ts";
import { FACES, range, type Face } from "#rules/dice.ts";
import { helpsOf, hindrancesOf, progressLeft } from "#rules/six-hours/extra-dice.ts";
import type { RollPlan } from "#rules/six-hours/moves/roll.ts";
import { TRIGGER_IDS, triggerById } from "#rules/six-hours/roll-tables.ts";
import { formFor } from "../forms.ts";
import type { DeskProps } from "../props.ts";

/** The fields of the roll being prepared. A roll `against` an act of the Rival's has its own form. */
export function rollDraft(desk: DeskProps["desk"], against?: Face) {
  const { game } = desk;
  const form = against
    ? draftForm(desk, `${formFor(desk, "rival").name}.oppose${against}`)
    : formFor(desk, "roll");
  const unused = game.invocations.flatMap(({ used }, at) => (used ? [] : [at]));
  return {
    form: form.name,
    goal: form.text("goal"),
    danger: form.text("danger"),
    second: form.text("second"),
    row: form.oneOf("row", ["", ...FACES] as const),
    invocations: form.someOf("invocations", unused),
    condition: form.text("condition"),
    partner: form.text("partner"),
    progress: range(0, progressLeft(game) - 1).map((at) =>
      form.oneOf(`progress${at}`, ["", ...TRIGGER_IDS] as const),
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
  second: draft.row.value || draft.second.value.trim(),
  invocations: draft.invocations.value,
  condition: draft.condition.value,
  partner: draft.partner.value,
  progress: draft.progress.flatMap(({ value }) => (value ? triggerById(value) : [])),
  hinder: draft.hinder.value,
  help: draft.help.value,
  thwarting: draft.thwarting.value,
  opposing: draft.opposing.value || undefined,
});
