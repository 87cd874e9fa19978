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
  // Once the list has grown, those that are checked off give up their room.
  const crowded = game.invocations.length > INVOCATIONS.length;
  const suggestCondition = (last = "") =>
    suggest(CONDITIONS, game, { not: [last, ...game.conditions].join() });
  function toggle(at: number, text: string) {
    const member = memberOf(draft.invocations, at);
    member.onChange(!member.value);
    if (text === SCARRING_INVOCATION && !draft.condition.value)
      draft.condition.onChange(suggestCondition());
  }
  return (
    <>
      <Tokens legend="Invoke, a die each">
        {game.invocations.map(({ text, used }, at) =>
          used ? (
            !crowded && <Token spent>{invocationWord(text)}</Token>
          ) : (
            <Token pressed={draft.invocations.value.includes(at)} onClick={() => toggle(at, text)}>
              {invocationWord(text)}
            </Token>
          ),
        )}
        {crowded && game.invocations.every(({ used }) => used) && (
          <p class="quiet">Every Invocation is checked off.</p>
        )}
      </Tokens>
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

export const Traits = ({ desk: { game }, draft }: Props) => (
  <Tokens legend="Yourself">
    {helpsOf(game).map((text) => (
      <Token {...choice(draft.help, text)}>{`${text} helps`}</Token>
    ))}
    {hindrancesOf(game).map((text) => (
      <Token {...choice(draft.hinder, text)}>{`${text} hinders`}</Token>
    ))}
  </Tokens>
);
