import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { withNames } from "#rules/six-hours/names.ts";
import { TRIGGERS, type Trigger } from "#rules/six-hours/roll-tables.ts";
import type { DeskProps } from "../props.ts";
import { TRIGGER_LABELS } from "./labels.ts";
import type { RollDraft } from "./roll-draft.ts";

interface TriggerProps extends DeskProps {
  picked?: Trigger;
  onPick(trigger: Trigger): void;
}

/** The seven things that earn a progress die. */
export const TriggerPicker = ({ desk, picked, onPick }: TriggerProps) => (
  <TokenGroup legend="Because I">
    {TRIGGERS.map((trigger) => (
      <Token pressed={picked && picked === trigger} onClick={() => onPick(trigger)}>
        {withNames(TRIGGER_LABELS[trigger], desk.game)}
      </Token>
    ))}
  </TokenGroup>
);

export function ProgressDice({ desk, draft }: DeskProps & { draft: RollDraft }) {
  const [choosing, choose] = useState(false);
  const free = draft.progress.filter(({ value }) => !value);
  function add(trigger: Trigger) {
    free[0]?.onChange(trigger);
    choose(false);
  }
  return (
    <TokenGroup legend={`Progress, ${free.length || "none"} left this hour`}>
      {draft.progress.map(
        ({ value, onChange }) =>
          value && (
            <Token pressed onClick={() => onChange("")}>
              {withNames(`I ${TRIGGER_LABELS[value]}`, desk.game)}
            </Token>
          ),
      )}
      {free.length > 0 && <Token onClick={() => choose(true)}>+ because I…</Token>}
      <Token
        pressed={draft.thwarting.value}
        onClick={() => {
          draft.thwarting.onChange(!draft.thwarting.value);
          if (draft.opposing.value) draft.opposing.onChange(0);
        }}
      >
        {withNames(
          draft.opposing.value ? "opposes the Rival's act" : "thwarts the Rival",
          desk.game,
        )}
      </Token>
      {choosing && (
        <Drawer title="A progress die" onClose={() => choose(false)}>
          <TriggerPicker desk={desk} onPick={add} />
          <RuleLink book={desk.book} rule="extra-dice#progress-dice" />
        </Drawer>
      )}
    </TokenGroup>
  );
}
