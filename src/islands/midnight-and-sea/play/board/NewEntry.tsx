import { useState } from "preact/hooks";
import { DiceCountPicker } from "#islands/kit/dice/DiceCount.tsx";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { FocusGroup } from "#islands/kit/FocusGroup.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { range } from "#rules/dice.ts";
import { playerAt, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { openSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { capitalize, nDice } from "#rules/words.ts";
import { suggestionsFor } from "#state/midnight-and-sea/character/suggestions.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { SuggestionField } from "../../character/editor/SuggestionField.tsx";
import { EntryList } from "./EntryList.tsx";
import type { DeskProps } from "./step-context.ts";
import stepBoardStyles from "./StepBoard.module.css";
import styles from "./NewEntry.module.css";

interface Props extends DeskProps {
  form: string;
  seat: number;
  side: Side;
  slot: number;
  /** The pools that may pay. */
  pools: readonly Side[];
  move(entry: { name: string; dice: number; pool: Side }): Move;
  onDone(): void;
}

/** Words and dice for an open line. The words can be tapped, so that nobody has to type. */
function NewEntry({ desk, form: formName, seat, side, slot, pools, move, onDone }: Props) {
  const { sheet } = playerAt(desk.game, seat);
  const form = draftForm(desk, formName);
  const { act, refusal } = useMoves(desk);
  const name = form.text("name");
  const pool = form.oneOf("pool", pools);
  const most = sheet[pool.value].pool;
  const dice = form.oneOf("dice", range(1, Math.max(1, most)));
  const ideas = suggestionsFor({ part: "entry", side, slot }, sheet, desk.game.struck ?? []);
  const asks = SETTINGS[side].choices[slot] ?? "";

  function write() {
    const entry = { name: name.value, dice: dice.value, pool: pool.value };
    if (act(move(entry), { form: formName }).ok) onDone();
  }
  return (
    <div class={styles.root}>
      <p class={styles.asks}>{`${capitalize(asks)}…`}</p>
      <SuggestionField
        asks={asks}
        suggestions={ideas}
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
      {refusal}
      <button type="button" class="primary" onClick={write}>
        Write it in
      </button>
    </div>
  );
}

interface BoughtProps extends Pick<Props, "desk" | "seat" | "side" | "slot"> {
  onClose(): void;
}

/** Between situations, an entry paid for from its own list's pool. */
export function BoughtEntry({ onClose, ...line }: BoughtProps) {
  const { desk, seat, side, slot } = line;
  return (
    <Drawer title={`A new ${SETTINGS[side].entry}`} onClose={onClose}>
      <NewEntry
        {...line}
        form={FORMS.buy(desk.game, seat)}
        pools={[side]}
        move={({ name, dice }) => ({ type: "buy", seat, side, slot, name, dice })}
        onDone={onClose}
      />
    </Drawer>
  );
}

interface RelatedProps extends DeskProps {
  onWritten(slot: number): void;
  onClose(): void;
}

/** After a burn, an entry on the other list, paid for from either pool. */
export function RelatedEntry({ desk, onWritten, onClose }: RelatedProps) {
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const side = otherSide(setting);
  const [slot, setSlot] = useState<number | null>(null);
  return (
    <Drawer title={`A related ${SETTINGS[side].entry}`} onClose={onClose}>
      <FocusGroup label={slot === null ? "Its line" : "Its words and dice"}>
        {slot === null ? (
          <>
            <p
              class={stepBoardStyles.note}
            >{`What burned here may take root ${SETTINGS[side].at}. Tap a line for it.`}</p>
            <EntryList
              desk={desk}
              seat={game.voyager}
              side={side}
              slots={openSlots(sheet[side])}
              tap={(line) => () => setSlot(line)}
            />
          </>
        ) : (
          <NewEntry
            desk={desk}
            form={FORMS.relate(game)}
            seat={game.voyager}
            side={side}
            slot={slot}
            pools={SIDES.filter((pool) => sheet[pool].pool)}
            move={(entry) => ({ type: "relate", slot, ...entry })}
            onDone={() => {
              onWritten(slot);
              onClose();
            }}
          />
        )}
      </FocusGroup>
    </Drawer>
  );
}
