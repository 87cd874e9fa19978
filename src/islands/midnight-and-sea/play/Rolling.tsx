import { range } from "../../../rules/dice.ts";
import { NOTHING_BROUGHT, termsOf } from "../../../rules/midnight-and-sea/attempt.ts";
import { chanceToResolve } from "../../../rules/midnight-and-sea/chance.ts";
import {
  attemptOf,
  navigatorOf,
  playerAt,
  voyagerOf,
} from "../../../rules/midnight-and-sea/game.ts";
import { audienceOf } from "../../../rules/midnight-and-sea/handover.ts";
import { helperCost } from "../../../rules/midnight-and-sea/helping.ts";
import { HIGHEST_STAKE } from "../../../rules/midnight-and-sea/tables.ts";
import { nDice, percent } from "../../../rules/words.ts";
import { $hideOdds } from "../../../state/preferences.ts";
import { choiceIn } from "../../common/choice.tsx";
import { formOn } from "../../common/form.ts";
import { usePreference } from "../../common/hooks.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Odds } from "../../common/Odds.tsx";
import { Panels } from "../../common/play/Panels.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { AttemptForm } from "../AttemptForm.tsx";
import type { OnDesk } from "./desk.ts";
import { liveOptions } from "./lines.ts";

export function Stake({ desk }: OnDesk) {
  const showOdds = !usePreference($hideOdds);
  const { dice } = termsOf(attemptOf(desk.game), NOTHING_BROUGHT);
  return (
    <>
      <div class="row stakes">
        {range(1, HIGHEST_STAKE).map((stake) => (
          <MoveButton desk={desk} class="tall" move={{ type: "stake", dice: stake }}>
            <span class="sr-only">Stake </span>
            {stake} {showOdds && <small>{percent(chanceToResolve(dice, stake))}</small>}
          </MoveButton>
        ))}
      </div>
      <Odds>Under each stake is the chance to resolve it with {nDice(dice)}.</Odds>
    </>
  );
}

function Helper({ desk, seats }: OnDesk & { seats: number[] }) {
  const { game } = desk;
  const form = formOn(desk, "helper");
  const [seat, seatField] = choiceIn(
    form,
    "seat",
    "Who enters",
    seats.map((one) => [one, playerAt(game, one).name]),
  );
  const helper = playerAt(game, seat);
  const cost = helperCost(game, seat);
  const [slot, slotField] = choiceIn(
    form,
    "slot",
    `${helper.name}, pick an entry`,
    liveOptions(helper.sheet, helper.setting),
  );
  const [role, roleField] = choiceIn(form, "role", `${helper.name}, pick a side`, [
    ["asset", "An Asset: more dice"],
    ["liability", "A Liability: a higher stake"],
  ] as const);
  const payers = [
    [false, voyagerOf(game).name] as const,
    ...(audienceOf(game).includes(seat) ? [[true, helper.name] as const] : []),
  ];
  const [selfPaid, payerField] = choiceIn<boolean>(
    form,
    "payer",
    `Who pays ${nDice(cost)}`,
    payers,
  );
  const [fromSea, poolField] = choiceIn(
    form,
    "pool",
    "From",
    range(0, cost).map((sea) => [
      sea,
      sea === 0 ? "the Midnight pool" : sea === cost ? "the SEA pool" : "one from each pool",
    ]),
  );
  return (
    <>
      <div class="pairs">
        {seatField}
        {slotField}
        {roleField}
        {payerField}
        {poolField}
      </div>
      <div class="row">
        <MoveButton
          desk={desk}
          form="helper"
          move={{ type: "helper", seat, slot, role, selfPaid, fromSea }}
        >
          Bring them in
        </MoveButton>
        <RuleLink book={desk.book} rule="optional-rules#helping" />
      </div>
    </>
  );
}

export function Roll({ desk }: OnDesk) {
  const { game } = desk;
  const { helpers } = game.situation;
  const outside = [...game.players.keys()].filter(
    (seat) => seat !== game.voyager && !helpers.some((helper) => helper.seat === seat),
  );
  return (
    <>
      {helpers.map(({ seat, role, value }) => (
        <p>
          {playerAt(game, seat).sheet.name} is here, {role === "asset" ? "an Asset" : "a Liability"}{" "}
          worth {value}.
        </p>
      ))}
      <AttemptForm
        desk={desk}
        form={`attempt${game.turn}`}
        attempt={attemptOf(game)}
        voyager={voyagerOf(game).name}
        navigator={navigatorOf(game).name}
      />
      {game.switches.helping && outside.length > 0 && (
        <Panels
          desk={desk}
          panels={[["Bring in a helper", "helper", <Helper desk={desk} seats={outside} />]]}
        />
      )}
    </>
  );
}
