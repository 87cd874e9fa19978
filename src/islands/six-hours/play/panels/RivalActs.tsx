import { companyOf } from "../../../../rules/six-hours/company.ts";
import { voices } from "../../../../rules/six-hours/voice.ts";
import { formOn } from "../../../common/form.ts";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { DockRow } from "../../../common/stage/parts.tsx";
import type { OnStage } from "../../desk.ts";
import { rollDraft } from "../../roll/plan.ts";
import { useOpen } from "../panel.ts";
import { useRisk } from "../steps/Scene.tsx";
import { Act, actIn } from "./Act.tsx";
import { Likeness } from "./People.tsx";

export function RivalActs({ desk }: OnStage) {
  const { game } = desk;
  const open = useOpen();
  const risk = useRisk({ desk });
  const form = formOn(desk, "rival");
  const act = actIn(form);
  const twist = form.text("twist").value;
  const by = { name: voices(game).rival.name, pronouns: voices(game).rival.they };
  const known = companyOf(game).find(({ isRival }) => isRival);
  function oppose() {
    rollDraft(desk).thwarting.onChange(true);
    risk();
  }
  return (
    <>
      {known?.station && <Likeness one={known} />}
      <Act desk={desk} form={form} by={by} isLover={!!game.rival?.isLover} />
      {act && (
        <DockRow>
          <button type="button" onClick={oppose}>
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
