import { DiceCount, DiceCountPicker } from "#islands/kit/dice/DiceCount.tsx";
import { usePreference } from "#islands/kit/hooks.ts";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { currentList, navigatorSeat } from "#rules/midnight-and-sea/game.ts";
import { chanceWith, endProximity } from "#rules/midnight-and-sea/progress.ts";
import { HIGHEST_STAKE } from "#rules/midnight-and-sea/tables.ts";
import { percent } from "#rules/words.ts";
import { $hideOdds } from "#state/preferences.ts";
import { ChosenEntry } from "../board/RollResult.tsx";
import { useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { SituationSummary, StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import rollStepStyles from "./RollStep.module.css";
import stepBoardStyles from "../board/StepBoard.module.css";
import stepDockStyles from "../board/StepDock.module.css";

export function StakeStep({ desk }: DeskProps) {
  const { game } = desk;
  const entry = currentList(game).slots[game.situation.slot];
  const mine = useSeatAccess(game).holds(navigatorSeat(game));
  const oddsHidden = usePreference($hideOdds);
  const { act, refusal } = useMoves(desk);
  return (
    <>
      <StepBoard desk={desk}>
        <SituationSummary scene={game.situation} />
        <ChosenEntry game={game} />
        {entry ? (
          <div class={rollStepStyles.terms}>
            <DiceCount label="To roll" count={entry.dice} gained={entry.dice} most={6} />
          </div>
        ) : (
          <p class={stepBoardStyles.note}>It will fail with no roll, and nothing will burn.</p>
        )}
        <StepPrompt desk={desk} />
        {mine && (
          <div class={rollStepStyles.stakePicker}>
            <DiceCountPicker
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
        {endProximity(game) === "next" && (
          <p
            class={stepBoardStyles.warning}
          >{`A stake of ${game.kitty} takes the kitty's last dice.`}</p>
        )}
        {refusal}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && <p class={stepDockStyles.waiting}>Tap a die to stake that many</p>}
      </StepDock>
    </>
  );
}
