import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { PROGRESS_PER_HOUR, TRIGGER_IDS, type TriggerId } from "#rules/six-hours/roll-tables.ts";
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
  const free = draft.progress.filter(({ value }) => !value);
  function add(trigger: TriggerId) {
    free[0]?.onChange(trigger);
    choose(false);
  }
  return (
    <TokenGroup legend={`Progress dice: ${free.length || "none"} left`}>
      {draft.progress.map(
        ({ value, onChange }) =>
          value && (
            <Token pressed onClick={() => onChange("")}>
              {`I ${triggerLabels(desk.game)[value]}`}
            </Token>
          ),
      )}
      {free.length > 0 && <Token onClick={() => choose(true)}>+ because I…</Token>}
      {choosing && (
        <Drawer title="A progress die" onClose={() => choose(false)}>
          <p>{`Doing one of these earns an extra die, up to ${PROGRESS_PER_HOUR} an hour.`}</p>
          <TriggerPicker desk={desk} onPick={add} />
          <RuleLink gameId={desk.gameId} rule="extra-dice#progress-dice" />
        </Drawer>
      )}
    </TokenGroup>
  );
}
