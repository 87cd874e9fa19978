import { range } from "../../../rules/dice.ts";
import type { Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { plainOptions, Text } from "../../common/Fields.tsx";
import { choiceIn } from "../../common/choice.tsx";
import type { Form } from "../../common/form.ts";
import { openOptions } from "./lines.ts";

/** The fields for a new entry on one list, paid for from one pool. */
export function entryIn(form: Form, sheet: Sheet, side: Side, pool: Side) {
  const name = form.text("name");
  const [slot, slotField] = choiceIn(form, "slot", "On the line", openOptions(sheet, side));
  const [dice, diceField] = choiceIn(
    form,
    "dice",
    "Dice",
    plainOptions(range(1, Math.max(1, sheet[pool].pool))),
  );
  const fields = (
    <>
      <Text label={`New ${SETTINGS[side].entry}`} {...name} />
      {slotField}
      {diceField}
    </>
  );
  return [{ slot, name: name.value, dice }, fields] as const;
}
