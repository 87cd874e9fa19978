import { progressLeft } from "../../../../rules/six-hours/extra-dice.ts";
import { TRIGGERS, type Trigger } from "../../../../rules/six-hours/roll-tables.ts";
import { formOn } from "../../../common/form.ts";
import { RuleLink } from "../../../common/Refused.tsx";
import { Throw } from "../../../common/Throw.tsx";
import type { OnDesk } from "../../desk.ts";
import { Triggers } from "../../roll/Progress.tsx";

const USUAL_TRIGGER: Trigger = "move towards your goal";

export function Bank({ desk }: OnDesk) {
  const trigger = formOn(desk, "bank").oneOf("trigger", [USUAL_TRIGGER, ...TRIGGERS]);
  return (
    <>
      <Triggers desk={desk} picked={trigger.value} onPick={trigger.onChange} />
      <Throw
        desk={desk}
        form="bank"
        count={1}
        label="Roll it into the reserve"
        move={([face]) => ({ type: "bank", trigger: trigger.value, face })}
      >
        <RuleLink book={desk.book} rule="extra-dice#progress-dice">
          {`${progressLeft(desk.game) || "None"} left this hour`}
        </RuleLink>
      </Throw>
    </>
  );
}
