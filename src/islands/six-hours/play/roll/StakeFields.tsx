import { useState } from "preact/hooks";
import { DANGERS, ROLL_GOALS } from "#data/six-hours/suggestions.data.ts";
import { Die, EmptyDie } from "#islands/kit/dice/Die.tsx";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { lookUp, type Face } from "#rules/dice.ts";
import { rollDie } from "#state/random.ts";
import { ACTS } from "#state/six-hours/story/labels.ts";
import { suggest } from "#state/six-hours/suggest.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { D6Picker } from "../D6Picker.tsx";
import type { DeskProps } from "../props.ts";
import { SECOND_DANGER_LABELS } from "./labels.ts";
import type { RollDraft } from "./roll-draft.ts";
import rollFormStyles from "./RollForm.module.css";

/** The three stakes of a roll, as one sentence: I want to…, but…, and…. */
export function StakeFields({ desk, draft }: DeskProps & { draft: RollDraft }) {
  const [choosing, choose] = useState(false);
  const [row, opposing] = [draft.row.value, draft.opposing.value];
  function take(face: Face | "") {
    draft.row.onChange(face);
    choose(false);
  }
  return (
    <div class={rollFormStyles.stakes}>
      <SparkField
        inline
        label="I want to"
        placeholder={opposing ? `stop ${lookUp(ACTS, opposing)}` : "name your goal, or not"}
        suggest={(not) => suggest(ROLL_GOALS, desk.game, not)}
        {...draft.goal}
      />
      <SparkField
        inline
        label="But"
        placeholder="what might go wrong"
        suggest={(not) => suggest(DANGERS, desk.game, not)}
        {...draft.danger}
      />
      {row ? (
        <button type="button" class={rollFormStyles.second} onClick={() => choose(true)}>
          <span class="eyebrow">And</span> <i>{lookUp(SECOND_DANGER_LABELS, row)}</i>
          <Die face={row} rolled={row} />
        </button>
      ) : (
        <SparkField
          inline
          label="And"
          placeholder="a second danger, or roll for one"
          {...draft.second}
        >
          <button
            type="button"
            class="icon-button"
            aria-label="Choose the second danger"
            onClick={() => choose(true)}
          >
            <EmptyDie />
          </button>
        </SparkField>
      )}
      {choosing && (
        <Drawer title="The second danger" onClose={() => choose(false)}>
          <D6Picker
            legend="Second dangers"
            list={SECOND_DANGER_LABELS}
            picked={row || null}
            onPick={take}
          />
          <RuleLink gameId={desk.gameId} rule="rolling#stakes" />
          <DrawerFooter>
            <button type="button" onClick={() => take("")}>
              In my own words
            </button>
            <button type="button" class="primary" onClick={() => take(rollDie())}>
              Roll for it
            </button>
          </DrawerFooter>
        </Drawer>
      )}
    </div>
  );
}
