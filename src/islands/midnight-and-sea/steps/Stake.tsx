import { currentList, navigatorSeat } from "../../../rules/midnight-and-sea/game.ts";
import { chanceWith, nearness } from "../../../rules/midnight-and-sea/outlook.ts";
import { HIGHEST_STAKE } from "../../../rules/midnight-and-sea/tables.ts";
import { percent } from "../../../rules/words.ts";
import { $hideOdds } from "../../../state/preferences.ts";
import { usePreference } from "../../common/hooks.ts";
import { CounterPicker, Counters } from "../../common/kit/Counters.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Ask, Situation, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { Spoken } from "./Spoken.tsx";
import { useHands, type OnDesk } from "./table.ts";
import "./Roll.css";

export function Stake({ desk }: OnDesk) {
  const { game } = desk;
  const entry = currentList(game).slots[game.situation.slot];
  const mine = useHands(game).holds(navigatorSeat(game));
  const oddsHidden = usePreference($hideOdds);
  const { act, refusal } = useActing(desk);
  return (
    <>
      <StepBoard desk={desk}>
        <Situation scene={game.situation} />
        <Spoken game={game} />
        {entry ? (
          <div class="roll-terms">
            <Counters label="To roll" count={entry.dice} gained={entry.dice} most={6} />
          </div>
        ) : (
          <p class="step-note">It will fail with no roll, and nothing will burn.</p>
        )}
        <Ask desk={desk} />
        {mine && (
          <div class="roll-stakes">
            <CounterPicker
              legend="Dice to stake"
              most={HIGHEST_STAKE}
              label={(dice) => `Stake ${dice}`}
              note={
                entry && !oddsHidden ? (stake) => percent(chanceWith(game, { stake })) : undefined
              }
              refused={(dice) => !desk.check({ type: "stake", dice }).ok}
              onPick={(dice) => act({ type: "stake", dice })}
            />
          </div>
        )}
        {nearness(game) === "next" && (
          <p class="step-warning">{`A stake of ${game.kitty} takes the kitty's last dice.`}</p>
        )}
        {refusal}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && <p class="step-waiting">Tap a die to stake that many</p>}
      </StepDock>
    </>
  );
}
