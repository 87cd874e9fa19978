import { range } from "../../../rules/dice.ts";
import { playerAt } from "../../../rules/midnight-and-sea/game.ts";
import type { Move } from "../../../rules/midnight-and-sea/play.ts";
import { SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { nDice } from "../../../rules/words.ts";
import { suggestionsFor } from "../../../state/midnight-and-sea/suggest.ts";
import { formOn } from "../../common/form.ts";
import { CounterPicker } from "../../common/kit/Counters.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Answers } from "../editor/Answers.tsx";
import type { OnDesk } from "./table.ts";
import "./NewEntry.css";

interface Props extends OnDesk {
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
export function NewEntry({ desk, form: formName, seat, side, slot, pools, move, onDone }: Props) {
  const { sheet } = playerAt(desk.game, seat);
  const form = formOn(desk, formName);
  const { act, refusal } = useActing(desk);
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
    <div class="new-entry">
      <p class="new-entry-asks">{asks}</p>
      <Answers asks={asks} suggestions={ideas} onPick={name.onChange} onEnter={write} {...name} />
      <Tokens legend="Its dice come from">
        {pools.map((one) => (
          <Token pressed={one === pool.value} onClick={() => pool.onChange(one)}>
            {`${SETTINGS[one].label} pool, ${nDice(sheet[one].pool)}`}
          </Token>
        ))}
      </Tokens>
      <CounterPicker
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
