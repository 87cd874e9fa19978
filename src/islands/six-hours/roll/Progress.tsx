import { useState } from "preact/hooks";
import { TRIGGERS, type Trigger } from "../../../rules/six-hours/roll-tables.ts";
import { named } from "../../../rules/six-hours/voice.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import type { OnDesk } from "../desk.ts";
import { BECAUSE } from "../wording.ts";
import type { RollDraft } from "./plan.ts";

interface TriggerProps extends OnDesk {
  picked?: Trigger;
  onPick(trigger: Trigger): void;
}

/** The seven things that earn a progress die. */
export const Triggers = ({ desk, picked, onPick }: TriggerProps) => (
  <Tokens legend="Because I">
    {TRIGGERS.map((trigger) => (
      <Token pressed={picked && picked === trigger} onClick={() => onPick(trigger)}>
        {named(BECAUSE[trigger], desk.game)}
      </Token>
    ))}
  </Tokens>
);

export function Progress({ desk, draft }: OnDesk & { draft: RollDraft }) {
  const [choosing, choose] = useState(false);
  const free = draft.progress.filter(({ value }) => !value);
  function add(trigger: Trigger) {
    free[0]?.onChange(trigger);
    choose(false);
  }
  return (
    <Tokens legend={`Progress, ${free.length || "none"} left this hour`}>
      {draft.progress.map(
        ({ value, onChange }) =>
          value && (
            <Token pressed onClick={() => onChange("")}>
              {named(`I ${BECAUSE[value]}`, desk.game)}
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
        {named(draft.opposing.value ? "opposes the Rival's act" : "thwarts the Rival", desk.game)}
      </Token>
      {choosing && (
        <Drawer title="A progress die" onClose={() => choose(false)}>
          <Triggers desk={desk} onPick={add} />
          <RuleLink book={desk.book} rule="extra-dice#progress-dice" />
        </Drawer>
      )}
    </Tokens>
  );
}
