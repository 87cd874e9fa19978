import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { namesOf } from "#rules/six-hours/names.ts";
import { TRIGGER_IDS, type TriggerId } from "#rules/six-hours/roll-tables.ts";
import type { DeskProps } from "../props.ts";
import { triggerLabels } from "./labels.ts";
import type { RollDraft } from "./roll-draft.ts";

interface TriggerProps extends DeskProps {
  picked?: TriggerId;
  onPick(trigger: TriggerId): void;
}

/** The seven things that earn a progress die. */
export const TriggerPicker = ({ desk, picked, onPick }: TriggerProps) => (
  <TokenGroup legend="Because I">
    {TRIGGER_IDS.map((trigger) => (
      <Token pressed={picked && picked === trigger} onClick={() => onPick(trigger)}>
        {triggerLabels(desk.game)[trigger]}
      </Token>
    ))}
  </TokenGroup>
);

export function ProgressDice({ desk, draft }: DeskProps & { draft: RollDraft }) {
  const [choosing, choose] = useState(false);
  const { rival } = namesOf(desk.game);
  const free = draft.progress.filter(({ value }) => !value);
  function add(trigger: TriggerId) {
    free[0]?.onChange(trigger);
    choose(false);
  }
  return (
    <TokenGroup legend={`Progress, ${free.length || "none"} left this hour`}>
      {draft.progress.map(
        ({ value, onChange }) =>
          value && (
            <Token pressed onClick={() => onChange("")}>
              {`I ${triggerLabels(desk.game)[value]}`}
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
        {draft.opposing.value ? `opposes ${rival.name}'s act` : `thwarts ${rival.name}`}
      </Token>
      {choosing && (
        <Drawer title="A progress die" onClose={() => choose(false)}>
          <TriggerPicker desk={desk} onPick={add} />
          <RuleLink gameId={desk.gameId} rule="extra-dice#progress-dice" />
        </Drawer>
      )}
    </TokenGroup>
  );
}
