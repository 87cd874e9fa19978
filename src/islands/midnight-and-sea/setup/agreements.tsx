import {
  OPTIONAL_RULES,
  type OptionalRule,
  type Switches,
} from "../../../rules/midnight-and-sea/switches.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { Token } from "../../common/kit/Token.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Lists } from "../sheet/Lists.tsx";
import "./agreements.css";

const MEANS: Record<OptionalRule, string> = {
  helping: "Others can be paid to enter a situation.",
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
      <div>
        <Token pressed={switches[rule]} onClick={() => onSet(rule, !switches[rule])}>
          {OPTIONAL_RULES[rule].question}
        </Token>
        <RuleLink book="midnight-and-sea" rule={`optional-rules#${rule}`}>
          <span>{MEANS[rule]}</span> <Icon name="book" />
        </RuleLink>
      </div>
    ))}
  </fieldset>
);

interface StrikingProps {
  struck: readonly string[];
  onSet(item: string, struck: boolean): void;
}

export const Striking = ({ struck, onSet }: StrikingProps) => (
  <>
    <p class="quiet">Tap an item, in either setting, and it will never be suggested.</p>
    <Lists first="midnight">
      {(item) => (
        <Token spent={struck.includes(item)} onClick={() => onSet(item, !struck.includes(item))}>
          {item}
        </Token>
      )}
    </Lists>
  </>
);
