import { useMemo } from "preact/hooks";
import { rivalEarns } from "../../../rules/six-hours/clock.ts";
import { progressLeft } from "../../../rules/six-hours/extra-dice.ts";
import { MIDNIGHT } from "../../../rules/six-hours/game.ts";
import { giftOdds } from "../../../rules/six-hours/gift-odds.ts";
import { TRIGGERS, type Trigger } from "../../../rules/six-hours/roll-tables.ts";
import { PROMPTS } from "../../../rules/six-hours/tables.ts";
import { named, voices } from "../../../rules/six-hours/voice.ts";
import { count, percent } from "../../../rules/words.ts";
import { D6Pick } from "../../common/D6Pick.tsx";
import { Group, Select } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Odds } from "../../common/Odds.tsx";
import { Panels } from "../../common/play/Panels.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Throw } from "../../common/Throw.tsx";
import { RollForm } from "../RollForm.tsx";
import type { OnDesk } from "./desk.ts";
import { LoverActs, LoverNumber, MeetLover } from "./LoverMoves.tsx";
import { RivalActs, Suspect } from "./RivalMoves.tsx";

function Bank({ desk }: OnDesk) {
  const trigger = formOn(desk, "bank").oneOf<Trigger>("trigger", [TRIGGERS[2], ...TRIGGERS]);
  return (
    <>
      <p>
        Roll a progress die straight into your reserve.{" "}
        <RuleLink book={desk.book} rule="extra-dice#progress-dice" />
      </p>
      <Select
        label="Because you"
        options={TRIGGERS.map((one) => [one, named(one, desk.game)])}
        {...trigger}
      />
      <Throw
        desk={desk}
        form="bank"
        count={1}
        label="Roll it into the reserve"
        move={([face]) => ({ type: "bank", trigger: trigger.value, face })}
      />
    </>
  );
}

function Prompts({ desk }: OnDesk) {
  const form = formOn(desk, "prompt");
  const [place, motif] = [form.text("place"), form.text("motif")];
  return (
    <>
      <div class="pairs">
        <D6Pick label="Place" list={PROMPTS.place} {...place} />
        <D6Pick label="Motif" list={PROMPTS.motif} {...motif} />
      </div>
      <div class="row">
        <MoveButton
          desk={desk}
          form="prompt"
          class="primary"
          move={{ type: "prompt", place: place.value, motif: motif.value }}
        >
          Note it in the journal
        </MoveButton>
      </div>
    </>
  );
}

function TurnTheHour({ desk }: OnDesk) {
  const { game } = desk;
  const { rival } = voices(game);
  const left = progressLeft(game);
  const toRoll = MIDNIGHT - game.hour;
  const stopping = useMemo(
    () => giftOdds(game.reserve, game.rivalReserve, toRoll, game.switches).stopsRival,
    [game],
  );
  const unplayed = left > 0 && `${count(left, "progress die", "progress dice")} unplayed. `;
  const standing = game.rivalSucceeded
    ? "will gain a die"
    : game.rivalActed
      ? "has gained nothing"
      : "has yet to act";
  return (
    <div class="stack turn">
      <p>
        {unplayed}
        {toRoll
          ? `${rival.Name} ${standing} this hour.`
          : `Opening the Gift ends the scene${game.heldDangers.length ? ", and every danger held back strikes" : ""}.`}
      </p>
      {rivalEarns(game) && toRoll ? (
        <Throw
          desk={desk}
          form="hour"
          count={1}
          label={`End the hour and roll ${rival.their} die`}
          move={(faces) => ({ type: "end-hour", faces })}
        />
      ) : (
        <div class="row">
          <MoveButton
            desk={desk}
            class="primary"
            move={toRoll ? { type: "end-hour", faces: [] } : { type: "open-gift" }}
          >
            {toRoll ? "End the hour" : "Open the Gift"}
          </MoveButton>
        </div>
      )}
      {toRoll > 0 && game.reserve.length > 0 && (
        <Odds>
          If {rival.name} gains a die every hour, your reserve as it stands could stop {rival.them}{" "}
          <b>{percent(stopping)}</b> of the time.
        </Odds>
      )}
    </div>
  );
}

export function Scene({ desk }: OnDesk) {
  const { game } = desk;
  const { lover, rival } = voices(game);
  return (
    <>
      <Panels
        desk={desk}
        otherwise={<TurnTheHour desk={desk} />}
        panels={[
          ["Make a roll", "roll", <RollForm desk={desk} />],
          ["Bank a progress die", "bank", <Bank desk={desk} />],
          [`${rival.Name} acts`, "rival", <RivalActs desk={desk} />],
          ["A lover acts", "act", <LoverActs desk={desk} />],
          game.lover
            ? [`${lover.Name}'s Number`, "lover", <LoverNumber desk={desk} />]
            : ["Meet the Lover", "lover", <MeetLover desk={desk} />],
          !game.rival && ["Unmask someone", "suspect", <Suspect desk={desk} reveal unmask />],
          ["Place and motif", "prompt", <Prompts desk={desk} />],
        ]}
      />
      {game.heldDangers.length > 0 && (
        <Group legend="Dangers held back">
          {game.heldDangers.map((text, danger) => (
            <MoveButton desk={desk} move={{ type: "bring-in", danger }}>
              Bring in: {text}
            </MoveButton>
          ))}
        </Group>
      )}
    </>
  );
}
