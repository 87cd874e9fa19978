import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { progressLeft } from "#rules/six-hours/extra-dice.ts";
import { TRIGGER_IDS, triggerById, type TriggerId } from "#rules/six-hours/roll-tables.ts";
import { formFor } from "../forms.ts";
import type { DeskProps } from "../props.ts";
import { TriggerPicker } from "../roll/ProgressDice.tsx";

const DEFAULT_TRIGGER: TriggerId = "pursueGoal";

export function BankDie({ desk }: DeskProps) {
  const form = formFor(desk, "bank");
  const trigger = form.oneOf("trigger", [DEFAULT_TRIGGER, ...TRIGGER_IDS]);
  return (
    <>
      <TriggerPicker desk={desk} picked={trigger.value} onPick={trigger.onChange} />

      <RuleLink gameId={desk.gameId} rule="extra-dice#progress-dice">
        {`${progressLeft(desk.game) || "None"} left this hour`}
      </RuleLink>

      <DrawerFooter>
        <RollButton
          desk={desk}
          form={form.name}
          count={1}
          label="Roll it into the reserve"
          move={([face]) => ({ type: "bank", trigger: triggerById(trigger.value), face })}
        />
      </DrawerFooter>
    </>
  );
}
