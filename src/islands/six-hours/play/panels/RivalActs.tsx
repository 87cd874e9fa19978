import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Face } from "#rules/dice.ts";
import { rivalIn } from "#rules/six-hours/cast-members.ts";
import { PersonLine } from "../cast/PersonLine.tsx";
import { formFor } from "../forms.ts";
import type { StoryDeskProps } from "../props.ts";
import { rollDraft } from "../roll/roll-draft.ts";
import { useOpenRoll } from "../steps/SceneDock.tsx";
import { ActPicker } from "./ActPicker.tsx";
import { useOpenPanel } from "./use-panels.ts";
import styles from "./RivalActs.module.css";

export function RivalActs({ desk }: StoryDeskProps) {
  const { game } = desk;
  const open = useOpenPanel();
  const openRoll = useOpenRoll({ desk });
  const form = formFor(desk, "rival");
  const twist = form.text("twist").value;
  const known = rivalIn(game);
  function oppose(face: Face) {
    const { thwarting, opposing } = rollDraft(desk, face);
    thwarting.onChange(true);
    opposing.onChange(face);
    openRoll(face);
  }
  const actions = (act: Face) => (
    <div class={styles.actions}>
      <button type="button" onClick={() => oppose(act)}>
        Oppose it
      </button>
      <MoveButton
        desk={desk}
        form={form.name}
        move={{ type: "rival-acts", act, succeeds: false, twist }}
      >
        It is stopped
      </MoveButton>
      <MoveButton
        desk={desk}
        form={form.name}
        class="primary"
        move={{ type: "rival-acts", act, succeeds: true, twist }}
      >
        It succeeds
      </MoveButton>
    </div>
  );
  const unmask = !game.rival && (
    <button type="button" class="plain" onClick={() => open({ name: "suspect" })}>
      Unmask someone
    </button>
  );
  return (
    <>
      {known?.station && <PersonLine person={known} withMotives />}
      <ActPicker form={form} isLover={!!game.rival?.isLover} actions={actions} link={unmask}>
        <p class="quiet">
          An act that nobody stops succeeds, and earns a die as the hour ends.{" "}
          <RuleLink gameId={desk.gameId} rule="rival#acts" />
        </p>
      </ActPicker>
    </>
  );
}
