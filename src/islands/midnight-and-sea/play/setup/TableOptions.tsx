import { Icon } from "#islands/kit/Icon.tsx";
import { Token } from "#islands/kit/Token.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import {
  OPTIONAL_RULES,
  type OptionalRule,
  type Switches,
} from "#rules/midnight-and-sea/switches.ts";
import { ItemLists } from "../../character/sheet/ItemLists.tsx";
import styles from "./TableOptions.module.css";

const SUMMARIES: Record<OptionalRule, string> = {
  helping: "Others can be paid to enter a situation.",
  audience: "Onlookers reward good play with dice.",
};

interface OptionalRulesProps {
  switches: Switches;
  onSet(rule: OptionalRule, on: boolean): void;
}

export const OptionalRules = ({ switches, onSet }: OptionalRulesProps) => (
  <fieldset class={styles.root}>
    <legend class="eyebrow">Optional rules, now or later</legend>
    {(Object.keys(SUMMARIES) as OptionalRule[]).map((rule) => (
      <div>
        <Token pressed={switches[rule]} onClick={() => onSet(rule, !switches[rule])}>
          {OPTIONAL_RULES[rule].question}
        </Token>
        <RuleLink gameId="midnight-and-sea" rule={`optional-rules#${rule}`}>
          <span>{SUMMARIES[rule]}</span> <Icon name="book" />
        </RuleLink>
      </div>
    ))}
  </fieldset>
);

interface StruckItemsProps {
  struck: readonly string[];
  onSet(item: string, struck: boolean): void;
}

export const StruckItems = ({ struck, onSet }: StruckItemsProps) => (
  <>
    <p class="quiet">
      Tap an item to strike it from the lists, the draws and our characters. Tap it again to restore
      it.
    </p>
    <ItemLists first="midnight">
      {(item) => (
        <Token spent={struck.includes(item)} onClick={() => onSet(item, !struck.includes(item))}>
          {item}
        </Token>
      )}
    </ItemLists>
  </>
);
