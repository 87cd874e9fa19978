import { CONDITIONS } from "../../../../content/six-hours/sparks/blanks.ts";
import { partnersOf } from "../../../rules/six-hours/company.ts";
import { helpsOf, hindrancesOf } from "../../../rules/six-hours/extra-dice.ts";
import {
  INVOCATIONS,
  PARTNER_INVOCATION,
  SCARRING_INVOCATION,
} from "../../../rules/six-hours/roll-tables.ts";
import { suggest } from "../../../state/six-hours/suggest.ts";
import { memberOf, type Bound } from "../../common/form.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Blank } from "../Blank.tsx";
import type { OnDesk } from "../desk.ts";
import { invocationWord } from "../wording.ts";
import { Choices, type Choice } from "./Choices.tsx";
import type { RollDraft } from "./plan.ts";

type Props = OnDesk & { draft: RollDraft };

/** Makes a token one of several choices for a field, which a second tap empties. */
const choice = (field: Bound<string>, text: string) => ({
  pressed: field.value === text,
  onClick: () => field.onChange(field.value === text ? "" : text),
});

export function Invocations({ desk: { game }, draft }: Props) {
  const invoking = (text: string) =>
    draft.invocations.value.some((at) => game.invocations[at]?.text === text);
  const partners = partnersOf(game);
  const suggestCondition = (last = "") =>
    suggest(CONDITIONS, game, { not: [last, ...game.conditions].join() });
  function toggle(at: number, text: string) {
    const member = memberOf(draft.invocations, at);
    member.onChange(!member.value);
    if (text === SCARRING_INVOCATION && !draft.condition.value)
      draft.condition.onChange(suggestCondition());
  }
  const all = game.invocations.map(({ text, used }, at): Choice => ({
    text: invocationWord(text),
    ...(used
      ? { spent: true }
      : { pressed: draft.invocations.value.includes(at), onClick: () => toggle(at, text) }),
  }));
  // The player's own come first, and those that are checked off give up their room to them.
  const own = all.slice(INVOCATIONS.length);
  const choices = own.length
    ? [...own, ...all.slice(0, INVOCATIONS.length)].filter(({ spent }) => !spent)
    : all;
  return (
    <>
      <Choices legend="Invoke, a die each" choices={choices} rows={3}>
        {!choices.length && <p class="quiet">Every Invocation is checked off.</p>}
      </Choices>
      {invoking(SCARRING_INVOCATION) && (
        <Blank label="From now on I carry" suggest={suggestCondition} {...draft.condition} />
      )}
      {invoking(PARTNER_INVOCATION) && partners.length > 0 && (
        <Tokens legend="The partner" quiet>
          {partners.map(({ name }) => (
            <Token {...choice(draft.partner, name)}>{`with ${name}`}</Token>
          ))}
        </Tokens>
      )}
    </>
  );
}

export function Traits({ desk: { game }, draft }: Props) {
  const choices = [
    ...helpsOf(game).map((text) => ({ text: `${text} helps`, ...choice(draft.help, text) })),
    ...hindrancesOf(game).map((text) => ({
      text: `${text} hinders`,
      ...choice(draft.hinder, text),
    })),
  ];
  return <Choices legend="Yourself" choices={choices} rows={2} />;
}
