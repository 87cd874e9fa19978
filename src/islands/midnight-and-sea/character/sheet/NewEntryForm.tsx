import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DiceCountPicker } from "#islands/kit/dice/DiceCount.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { range } from "#rules/dice.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { capitalize, nDice } from "#rules/words.ts";
import type { Desk } from "#state/desk/desk.ts";
import { suggestionsFor } from "#state/midnight-and-sea/character/suggestions.ts";
import { slotForm } from "#state/midnight-and-sea/form-names.ts";
import { SuggestionField } from "./SuggestionField.tsx";
import styles from "./NewEntryForm.module.css";

interface Props<Game, Move> {
  desk: Desk<Game, Move>;
  /** With the side and the slot, this names the form. */
  owner: string;
  /** Where an older save has this draft. By default, under `owner`. */
  olderForm?: string;
  sheet: Sheet;
  side: Side;
  slot: number;
  /** The pools that can pay. With none, the side's own empty pool is shown. */
  pools: readonly Side[];
  struck?: readonly string[];
  /** Names the text field. By default, the slot's choice does. */
  label?: string;
  move(entry: { name: string; dice: number; pool: Side }): NoInfer<Move>;
  onDone(): void;
  /** Shown beside the main button, which stays in sight. */
  notice?: ComponentChildren;
}

/** The name and dice of an entry that is bought during play, at a table or on a pocket sheet. */
export function NewEntryForm<Game, Move>(props: Props<Game, Move>) {
  const { desk, sheet, side, slot, struck = [], label, move, onDone } = props;
  const form = draftForm(desk, slotForm(props.owner, side, slot));
  const { act, refusal } = useMoves(desk);
  const pools = props.pools.length ? props.pools : [side];
  const name = form.text("name");
  const pool = form.oneOf("pool", pools);
  const most = sheet[pool.value].pool;
  const dice = form.oneOf("dice", range(1, Math.max(1, most)));
  const choice = SETTINGS[side].choices[slot] ?? "";

  useLayoutEffect(() => {
    const olderKey = `${props.olderForm ?? props.owner}.name`;
    const older = desk.drafts[olderKey];
    if (!older || name.value) return;
    name.onChange(older);
    desk.draft(olderKey, null);
  }, []);

  function write() {
    const entry = { name: name.value, dice: dice.value, pool: pool.value };
    if (act(move(entry), { form: form.name }).ok) onDone();
  }
  return (
    <div class={styles.root}>
      <p class={styles.choice}>{`${capitalize(choice)}…`}</p>
      <SuggestionField
        label={label ?? choice}
        suggestions={suggestionsFor({ part: "entry", side, slot }, sheet, struck)}
        onPick={name.onChange}
        onEnter={write}
        {...name}
      />
      <TokenGroup legend="Its dice come from">
        {pools.map((one) => (
          <Token pressed={one === pool.value} onClick={() => pool.onChange(one)}>
            {`${SETTINGS[one].label} pool, ${nDice(sheet[one].pool)}`}
          </Token>
        ))}
      </TokenGroup>
      <DiceCountPicker
        legend="Its dice"
        most={most}
        value={dice.value}
        label={(count) => `Give it ${nDice(count)}`}
        onPick={dice.onChange}
      />
      <DrawerFooter done="Write it in" onDone={write}>
        {refusal || props.notice}
      </DrawerFooter>
    </div>
  );
}
