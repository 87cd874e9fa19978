import { useLayoutEffect } from "preact/hooks";
import type { Face } from "../../../../rules/dice.ts";
import { rivalIn } from "../../../../rules/six-hours/company.ts";
import { deedOf } from "../../../../rules/six-hours/intrigue.ts";
import { voices } from "../../../../rules/six-hours/voice.ts";
import { formOn } from "../../../common/form.ts";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { DockRow } from "../../../common/stage/parts.tsx";
import { happened, type OnStage } from "../../desk.ts";
import { rollDraft } from "../../roll/plan.ts";
import { useOpen } from "../panel.ts";
import { useRisk } from "../steps/Scene.tsx";
import { Act, actIn } from "./Act.tsx";
import { Likeness } from "./Likeness.tsx";

/** An act that a roll has settled is no longer the one being chosen. */
export function useOpposedAct({ desk }: OnStage): void {
  useLayoutEffect(() => {
    if (!happened(desk.events, "opposed")) return;
    for (const field of ["act", "twist"]) formOn(desk, "rival").text(field).onChange("");
  }, [desk.events]);
}

export function RivalActs({ desk }: OnStage) {
  const { game } = desk;
  const open = useOpen();
  const risk = useRisk({ desk });
  const form = formOn(desk, "rival");
  const act = actIn(form);
  const twist = form.text("twist").value;
  const by = { name: voices(game).rival.name, pronouns: voices(game).rival.they };
  const known = rivalIn(game);
  function oppose(face: Face) {
    const { goal, thwarting, opposing } = rollDraft(desk);
    if (!goal.value.trim())
      goal.onChange(`stop ${by.name}, who ${deedOf(game, face, !!game.rival?.isLover)}`);
    thwarting.onChange(true);
    opposing.onChange(face);
    risk();
  }
  return (
    <>
      {known?.station && <Likeness one={known} />}
      <Act desk={desk} form={form} by={by} isLover={!!game.rival?.isLover} />
      {act && (
        <DockRow>
          <button type="button" onClick={() => oppose(act)}>
            Oppose it
          </button>
          <MoveButton desk={desk} form="rival" move={{ type: "rival-acts", act, succeeds: false }}>
            It is stopped
          </MoveButton>
          <MoveButton
            desk={desk}
            form="rival"
            class="primary"
            move={{ type: "rival-acts", act, succeeds: true, twist }}
          >
            It succeeds
          </MoveButton>
        </DockRow>
      )}
      <p class="quiet">
        An act that nobody stops succeeds, and earns a die as the hour ends.{" "}
        <RuleLink book={desk.book} rule="rival#acts" />
      </p>
      {!game.rival && (
        <button type="button" class="plain" onClick={() => open({ name: "suspect" })}>
          Unmask someone
        </button>
      )}
    </>
  );
}
