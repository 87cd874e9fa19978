import { BLANK_LOVER } from "../../../rules/six-hours/cast.ts";
import { actNeeds } from "../../../rules/six-hours/intrigue.ts";
import { chanceToReach } from "../../../rules/six-hours/lover-act.ts";
import { RIVAL_ACTS } from "../../../rules/six-hours/tables.ts";
import { named, voices } from "../../../rules/six-hours/voice.ts";
import { percent } from "../../../rules/words.ts";
import { D6Pick } from "../../common/D6Pick.tsx";
import { Check, Select } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Odds } from "../../common/Odds.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Throw } from "../../common/Throw.tsx";
import { LoverFields } from "../CastFields.tsx";
import type { OnDesk } from "./desk.ts";
import { recordOn } from "./record.ts";
import { actIn } from "./RivalMoves.tsx";

export function MeetLover({ desk }: OnDesk) {
  const lover = recordOn(formOn(desk, "lover"), BLANK_LOVER);
  return (
    <>
      <LoverFields {...lover} />
      <div class="row">
        <MoveButton
          desk={desk}
          form="lover"
          class="primary"
          move={{ type: "meet-lover", lover: lover.value }}
        >
          This is the Lover
        </MoveButton>
        <RuleLink book={desk.book} rule="lover#the-lover" />
      </div>
    </>
  );
}

export function LoverNumber({ desk }: OnDesk) {
  const { lover } = voices(desk.game);
  return (
    <>
      <p>
        The lower {lover.their} Number, the likelier {lover.name} is to act for you.{" "}
        <RuleLink book={desk.book} rule="lover#number" />
      </p>
      <div class="row">
        {(["impress", "disappoint"] as const).map((type) => (
          <MoveButton desk={desk} form="lover" move={{ type }}>
            You {type} {lover.them}
          </MoveButton>
        ))}
      </div>
    </>
  );
}

export function LoverActs({ desk }: OnDesk) {
  const { game } = desk;
  const form = formOn(desk, "act");
  const whoActs = game.lover ? [true, false] : [false];
  const isLover = form.oneOf("isLover", whoActs);
  const counts = form.flag("counts");
  const needs = actNeeds(game, isLover.value);
  return (
    <>
      <div class="pairs">
        <Select
          label="Who acts"
          options={whoActs.map((is) => [is, is ? voices(game).lover.Name : "An ordinary lover"])}
          {...isLover}
        />
        <D6Pick label="The act" list={RIVAL_ACTS} {...form.text("act")} />
      </div>
      <Check
        label={named("If it benefits the Rival, count it as a successful act", game)}
        {...counts}
      />
      <p>
        You benefit on {needs} or more. <RuleLink book={desk.book} rule="lover#lovers-act" />
      </p>
      <Odds>
        The chance that it goes your way is <b>{percent(chanceToReach(needs))}</b>.
      </Odds>
      <Throw
        desk={desk}
        form="act"
        count={1}
        label="Roll for who benefits"
        move={([face]) => ({
          type: "lover-acts",
          isLover: isLover.value,
          act: actIn(form),
          face,
          countsForRival: counts.value,
        })}
      />
    </>
  );
}
