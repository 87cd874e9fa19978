import { range, type Face } from "../../rules/dice.ts";
import {
  assetValue,
  rollAttempt,
  type Attempt,
  type Brought,
} from "../../rules/midnight-and-sea/attempt.ts";
import { liveSlots, type Sheet } from "../../rules/midnight-and-sea/sheet.ts";
import { SWITCHES } from "../../rules/midnight-and-sea/switches.ts";
import { HIGHEST_STAKE, SETTINGS, SIDES } from "../../rules/midnight-and-sea/tables.ts";
import { attempt, copy } from "../../rules/move.ts";
import { nDice } from "../../rules/words.ts";
import { practice, type PracticeSheet } from "../../state/midnight-and-sea/practice.ts";
import { SAMPLE } from "../../state/midnight-and-sea/sample.ts";
import { practiceDesk } from "../../state/practice.ts";
import { url } from "../../site.ts";
import { More, plainOptions, Select } from "../common/Fields.tsx";
import { formOn } from "../common/form.ts";
import { useKept } from "../common/hooks.ts";
import { Lines } from "../common/Lines.tsx";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { SwitchList } from "../common/SwitchList.tsx";
import { AttemptForm } from "./AttemptForm.tsx";
import { ItemSelect } from "./ItemSelect.tsx";

const UP_TO_FIVE = range(1, HIGHEST_STAKE);

const rollable = (sheet: Sheet) =>
  SIDES.flatMap((side) =>
    liveSlots(sheet[side]).flatMap((slot) =>
      sheet[side].slots[slot]?.dice && sheet[side].slots[slot].name.trim() ? [{ side, slot }] : [],
    ),
  );

const playOn = (terms: Attempt) => (table: PracticeSheet, move: { faces: Face[] } & Brought) =>
  attempt(table, (next, log) => {
    const sheet = (next.worn = copy(terms.sheet));
    const { stake, beating } = rollAttempt({ ...terms, sheet }, move, move.faces, log);
    const asset = assetValue(beating, table.switches);
    for (const liability of sheet.liabilities) delete liability.brought;
    if (!beating)
      return log.note("The Voyager may now try another entry, or give up and return the stake.");
    log.note(`The Voyager wins the stake: ${nDice(stake)} to divide between the pools.`);
    log.note(
      `${nDice(beating)} beat the stake, so the Navigator's character gains ${asset ? `an Asset worth ${asset}, or` : "no Asset, though perhaps"} an unburning.`,
    );
  });

export function Roller() {
  const { value } = useKept(practice);
  const { table, said } = value;
  const own = rollable(table.sheet).length > 0;
  const sheet =
    table.worn ?? (own ? { ...table.sheet, name: table.sheet.name || "Your character" } : SAMPLE);
  const desk = practiceDesk(practice, value, (now, move: { faces: Face[] } & Brought) =>
    playOn(terms)(now, move),
  );
  const form = formOn(desk, "practice");
  const lines = rollable(sheet);
  const line = form.oneOf(
    "line",
    lines.map(({ side, slot }) => `${side}${slot}`),
  );
  const { side = "midnight", slot = 0 } =
    lines.find(({ side, slot }) => `${side}${slot}` === line.value) ?? {};
  const stake = form.oneOf("stake", [3, ...UP_TO_FIVE]);
  const terms: Attempt = { sheet, side, slot, stake: stake.value, kitty: Infinity, helperDice: 0 };
  const [item, worth] = [form.text("item", "Gun"), form.oneOf("worth", UP_TO_FIVE)];
  const add = (key: "assets" | "liabilities", label: string) => (
    <button
      type="button"
      onClick={() =>
        practice.change({
          worn: { ...sheet, [key]: [...sheet[key], { item: item.value, value: worth.value }] },
        })
      }
    >
      {label}
    </button>
  );

  return (
    <PracticeIsland title="Dice roller" store={practice}>
      <p>
        {own ? "This is" : "You are borrowing"} {sheet.name}'s sheet.{" "}
        <a href={url("midnight-and-sea/setup/#make-a-character")}>
          {own ? "Change it" : "Make your own"}
        </a>
      </p>
      {lines.length ? (
        <div class="card stack" data-world={side}>
          <div class="pairs">
            <Select
              label="Entry"
              options={lines.map(({ side, slot }) => [
                `${side}${slot}`,
                `${SETTINGS[side].entry}: ${sheet[side].slots[slot]?.name} (${sheet[side].slots[slot]?.dice})`,
              ])}
              {...line}
            />
            <Select
              label="Stake"
              options={UP_TO_FIVE.map((dice) => [dice, nDice(dice)])}
              {...stake}
            />
          </div>
          <More summary="Add an Asset or a Liability">
            <div class="pairs narrow">
              <ItemSelect label="Item" {...item} />
              <Select label="Value" options={plainOptions(UP_TO_FIVE)} {...worth} />
              {add("assets", "Add as an Asset")}
              {add("liabilities", "Add as a Liability")}
            </div>
          </More>
          <AttemptForm
            desk={desk}
            form="attempt"
            attempt={terms}
            voyager="the Voyager"
            navigator="the Navigator"
          />
        </div>
      ) : (
        <p>Every entry has burned. Mend the sheet to go on.</p>
      )}
      <div class="latest" role="status">
        <Lines lines={said} />
      </div>
      <div class="row">
        <p class="grow">
          Pools: Midnight <b>{sheet.midnight.pool}</b>, SEA <b>{sheet.sea.pool}</b>
        </p>
        <button
          type="button"
          class="plain"
          onClick={() =>
            practice.change({ worn: null }, [{ text: "The sheet is as it was built." }])
          }
        >
          Mend the sheet
        </button>
      </div>
      <SwitchList
        switches={{ assetLessOne: SWITCHES.assetLessOne }}
        value={table.switches}
        onChange={(switches) => practice.change({ switches })}
      />
    </PracticeIsland>
  );
}
