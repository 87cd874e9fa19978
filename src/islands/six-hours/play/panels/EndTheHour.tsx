import { useMemo } from "preact/hooks";
import { rivalEarns } from "../../../../rules/six-hours/clock.ts";
import { progressLeft } from "../../../../rules/six-hours/extra-dice.ts";
import { giftOdds } from "../../../../rules/six-hours/gift-odds.ts";
import { HOURS } from "../../../../rules/six-hours/tables.ts";
import { voices } from "../../../../rules/six-hours/voice.ts";
import { count, percent } from "../../../../rules/words.ts";
import { MoveButton } from "../../../common/MoveButton.tsx";
import { Odds } from "../../../common/Odds.tsx";
import { RuleLink } from "../../../common/Refused.tsx";
import { Throw } from "../../../common/Throw.tsx";
import type { OnDesk } from "../../desk.ts";
import { useOpen } from "../panel.ts";

export function EndTheHour({ desk }: OnDesk) {
  const { game } = desk;
  const open = useOpen();
  const { rival } = voices(game);
  const left = progressLeft(game);
  const hoursToCome = Math.max(0, HOURS - game.hour);
  const { stopsRival } = useMemo(
    () => giftOdds(game.reserve, game.rivalReserve, hoursToCome + rivalEarns(game), game.switches),
    [game],
  );
  if (!game.rivalActed)
    return (
      <>
        <p>
          <span>{`${rival.Name} must act before the hour can turn.`}</span>{" "}
          <RuleLink book={desk.book} rule="rival#acts" />
        </p>
        <button type="button" class="primary" onClick={() => open({ name: "rival" })}>
          {`Let ${rival.name} act`}
        </button>
      </>
    );
  return (
    <>
      <p>
        <span>{`${rival.Name} ${rivalEarns(game) ? "has earned a die" : "has gained nothing"} this hour.`}</span>{" "}
        <RuleLink book={desk.book} rule="hours#an-hour" />
      </p>
      {game.reserve.length > 0 && (
        <Odds>
          {`Your reserve as it stands has a ${percent(stopsRival)} chance to stop ${rival.name}${hoursToCome ? ", who may gain a die in every hour to come" : ""}.`}
        </Odds>
      )}
      {left > 0 && (
        <button type="button" onClick={() => open({ name: "bank" })}>
          {`${count(left, "progress die", "progress dice")} unplayed: bank one first`}
        </button>
      )}
      {rivalEarns(game) ? (
        <Throw
          desk={desk}
          form="hour"
          count={rivalEarns(game)}
          label={`Roll ${rival.their} die, and let it strike`}
          move={(faces) => ({ type: "end-hour", faces })}
        />
      ) : (
        <MoveButton desk={desk} class="primary" move={{ type: "end-hour", faces: [] }}>
          Let it strike
        </MoveButton>
      )}
    </>
  );
}
