import { KINDS, LISTS } from "../../../rules/midnight-and-sea/lists.ts";
import {
  OPTIONAL_RULES,
  type OptionalRule,
  type Switches,
} from "../../../rules/midnight-and-sea/switches.ts";
import { SETTINGS, SIDES } from "../../../rules/midnight-and-sea/tables.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import "./agreements.css";

const MEANS: Record<OptionalRule, string> = {
  helping: "Others can be paid to enter a scene.",
  audience: "Onlookers reward good play with dice.",
};

interface RulesProps {
  switches: Switches;
  onSet(rule: OptionalRule, on: boolean): void;
}

export const OptionalRules = ({ switches, onSet }: RulesProps) => (
  <fieldset class="agreements">
    <legend class="eyebrow">Optional rules, now or later</legend>
    {(Object.keys(MEANS) as OptionalRule[]).map((rule) => (
      <>
        <Token pressed={switches[rule]} onClick={() => onSet(rule, !switches[rule])}>
          {OPTIONAL_RULES[rule].question}
        </Token>
        <RuleLink book="midnight-and-sea" rule={`optional-rules#${rule}`}>
          <span>{MEANS[rule]}</span> <Icon name="book" />
        </RuleLink>
      </>
    ))}
  </fieldset>
);

interface StrikingProps {
  struck: readonly string[];
  onSet(item: string, struck: boolean): void;
}

export const Striking = ({ struck, onSet }: StrikingProps) => (
  <>
    <p class="quiet">Tap an item to strike it, and it will never be suggested.</p>
    {SIDES.flatMap((side) =>
      KINDS.map((kind) => (
        <Tokens legend={`${kind} ${SETTINGS[side].at}`}>
          {LISTS[side][kind].map((item) => (
            <Token
              spent={struck.includes(item)}
              onClick={() => onSet(item, !struck.includes(item))}
            >
              {item}
            </Token>
          ))}
        </Tokens>
      )),
    )}
  </>
);
