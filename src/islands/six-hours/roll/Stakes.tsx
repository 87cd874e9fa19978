import { useState } from "preact/hooks";
import { DANGERS, ROLL_GOALS } from "../../../../content/six-hours/sparks/blanks.ts";
import { lookUp, type Face } from "../../../rules/dice.ts";
import { rollDie } from "../../../state/random.ts";
import { suggest } from "../../../state/six-hours/suggest.ts";
import { Die } from "../../common/kit/Die.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { DockRow } from "../../common/stage/parts.tsx";
import { Blank } from "../Blank.tsx";
import type { OnDesk } from "../desk.ts";
import { SixOf } from "../SixOf.tsx";
import { SECOND_DANGER_LINES } from "../wording.ts";
import type { RollDraft } from "./plan.ts";

/** The three stakes of a roll, as one sentence: I want to…, but…, and…. */
export function Stakes({ desk, draft }: OnDesk & { draft: RollDraft }) {
  const [choosing, choose] = useState(false);
  const row = draft.row.value;
  function take(face: Face | null) {
    draft.row.onChange(face);
    choose(false);
  }
  return (
    <div class="roll-stakes">
      <Blank
        label="I want to"
        placeholder="your goal, if you care to name it"
        suggest={(not) => suggest(ROLL_GOALS, desk.game, { not })}
        {...draft.goal}
      />
      <Blank
        label="But"
        placeholder="what might go wrong"
        suggest={(not) => suggest(DANGERS, desk.game, { not })}
        {...draft.danger}
      />
      {row ? (
        <button type="button" class="roll-second" onClick={() => choose(true)}>
          <span>
            <span class="eyebrow">And</span> <i>{lookUp(SECOND_DANGER_LINES, row)}</i>
          </span>
          <Die face={row} rolled={row} />
        </button>
      ) : (
        <Blank label="And" placeholder="a second danger, or leave it to a die" {...draft.second}>
          <button
            type="button"
            class="icon-button"
            aria-label="Choose the second danger"
            onClick={() => choose(true)}
          >
            <span class="die die-vacant" />
          </button>
        </Blank>
      )}
      {choosing && (
        <Drawer title="The second danger" onClose={() => choose(false)}>
          <SixOf legend="Second dangers" list={SECOND_DANGER_LINES} picked={row} onPick={take} />
          <DockRow>
            <button type="button" onClick={() => take(null)}>
              In my own words
            </button>
            <button type="button" class="primary" onClick={() => take(rollDie())}>
              Roll for it
            </button>
          </DockRow>
          <RuleLink book={desk.book} rule="rolling#stakes" />
        </Drawer>
      )}
    </div>
  );
}
