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
import { DockHint, Note, Warning } from "../board/step-parts.tsx";
import { SituationSummary, StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import styles from "./RollStep.module.css";

export function StakeStep({ desk }: DeskProps) {
  const { game } = desk;
  const entry = currentList(game).slots[game.situation.slot];
  const mine = useSeatAccess(game).holds(navigatorSeat(game));
  const oddsHidden = usePreference($hideOdds);
  const { act, refusal } = useMoves(desk);
  return (
    <>
      <StepBoard desk={desk}>
        <SituationSummary {...game.situation} />
        <ChosenEntry game={game} />
        {entry ? (
          <div class={styles.dice}>
            <DiceCount label="To roll" count={entry.dice} gained={entry.dice} most={6} />
          </div>
        ) : (
          <Note>It will fail with no roll, and nothing will burn.</Note>
        )}
        <StepPrompt desk={desk} />
        {mine && (
          <div class={styles.stakePicker}>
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
          <Warning>{`A stake of ${game.kitty} takes the kitty's last dice.`}</Warning>
        )}
        {refusal}
      </StepBoard>
      <StepDock desk={desk}>{mine && <DockHint>Tap a die to stake that many</DockHint>}</StepDock>
    </>
  );
}
