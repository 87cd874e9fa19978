import { draftForm } from "#islands/kit/fields/binding.ts";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { progressLeft } from "#rules/six-hours/extra-dice.ts";
import { TRIGGERS, type Trigger } from "#rules/six-hours/roll-tables.ts";
import type { DeskProps } from "../props.ts";
import { TriggerPicker } from "../roll/ProgressDice.tsx";

const USUAL_TRIGGER: Trigger = "move towards your goal";

export function BankDie({ desk }: DeskProps) {
  const trigger = draftForm(desk, "bank").oneOf("trigger", [USUAL_TRIGGER, ...TRIGGERS]);
  return (
    <>
      <TriggerPicker desk={desk} picked={trigger.value} onPick={trigger.onChange} />
      <RollButton
        desk={desk}
        form="bank"
        count={1}
        label="Roll it into the reserve"
        move={([face]) => ({ type: "bank", trigger: trigger.value, face })}
      >
        <RuleLink book={desk.book} rule="extra-dice#progress-dice">
          {`${progressLeft(desk.game) || "None"} left this hour`}
        </RuleLink>
      </RollButton>
    </>
  );
}
