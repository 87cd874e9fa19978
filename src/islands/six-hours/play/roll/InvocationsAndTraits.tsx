import { CONDITIONS } from "#data/six-hours/suggestions.data.ts";
import { bindMembership, type Binding } from "#islands/kit/fields/binding.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { partnersOf } from "#rules/six-hours/cast-members.ts";
import { helpsOf, hindrancesOf } from "#rules/six-hours/extra-dice.ts";
import { invocationId, INVOCATIONS, type InvocationId } from "#rules/six-hours/roll-tables.ts";
import { suggest } from "#state/six-hours/suggest.ts";
import { SparkField } from "../../character/SparkField.tsx";
import type { DeskProps } from "../props.ts";
import { invocationLabel } from "./labels.ts";
import { OverflowTokens, type TokenOption } from "./OverflowTokens.tsx";
import type { RollDraft } from "./roll-draft.ts";

type Props = DeskProps & { draft: RollDraft };

/** Makes a token one of several choices for a field, which a second tap empties. */
const choice = (field: Binding<string>, text: string) => ({
  pressed: field.value === text,
  onClick: () => field.onChange(field.value === text ? "" : text),
});

export function InvocationPicker({ desk: { game }, draft }: Props) {
  const invoking = (id: InvocationId) =>
    draft.invocations.value.some((at) => invocationId(game.invocations[at]?.text ?? "") === id);
  const partners = partnersOf(game);
  const suggestCondition = (last = "") =>
    suggest(CONDITIONS, game, [last, ...game.conditions].join());
  function toggle(at: number, text: string) {
    const member = bindMembership(draft.invocations, at);
    member.onChange(!member.value);
    if (invocationId(text) === "condition" && !draft.condition.value)
      draft.condition.onChange(suggestCondition());
  }
  const all = game.invocations.map(({ text, used }, at): TokenOption => ({
    text: invocationLabel(text),
    ...(used
      ? { spent: true }
      : { pressed: draft.invocations.value.includes(at), onClick: () => toggle(at, text) }),
  }));
  // Once the player has written Invocations, those come first and used ones are hidden.
  const own = all.slice(INVOCATIONS.length);
  const choices = own.length
    ? [...own, ...all.slice(0, INVOCATIONS.length)].filter(({ spent }) => !spent)
    : all;
  return (
    <>
      <OverflowTokens legend="An extra die each, if you invoke" choices={choices} rows={3}>
        {!choices.length && <p class="quiet">Every Invocation is checked off.</p>}
      </OverflowTokens>
      {invoking("condition") && (
        <SparkField label="From now on I carry" suggest={suggestCondition} {...draft.condition} />
      )}
      {invoking("partner") && partners.length > 0 && (
        <TokenGroup legend="The partner" quiet>
          {partners.map(({ name }) => (
            <Token {...choice(draft.partner, name)}>{`with ${name}`}</Token>
          ))}
        </TokenGroup>
      )}
    </>
  );
}

export function TraitChoices({ desk: { game }, draft }: Props) {
  const choices = [
    ...helpsOf(game).map((text) => ({ text: `${text} helps`, ...choice(draft.help, text) })),
    ...hindrancesOf(game).map((text) => ({
      text: `${text} hinders`,
      ...choice(draft.hinder, text),
    })),
  ];
  return <OverflowTokens legend="A die is rerolled if" choices={choices} rows={2} />;
}
