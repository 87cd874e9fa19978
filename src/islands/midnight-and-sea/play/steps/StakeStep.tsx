import { useContext } from "preact/hooks";
import { DiceCount, DiceCountPicker } from "#islands/kit/dice/DiceCount.tsx";
import { usePreference } from "#islands/kit/hooks.ts";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { currentList, navigatorOf, navigatorSeat } from "#rules/midnight-and-sea/game.ts";
import { chanceWith, endProximity } from "#rules/midnight-and-sea/progress.ts";
import { HIGHEST_STAKE } from "#rules/midnight-and-sea/tables.ts";
import { percent } from "#rules/words.ts";
import { $hideOdds } from "#state/preferences.ts";
import { ChosenEntry } from "../board/RollResult.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { Note, Warning } from "../board/step-parts.tsx";
import { SituationSummary, StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import { Telling } from "../board/Telling.tsx";
import styles from "./StakeStep.module.css";

/** The Voyager tells how the entry settles things, while the Navigator's stake waits in the dock. */
export function StakeStep({ desk }: DeskProps) {
  const { game } = desk;
  const { cue, own } = useContext(StepContext);
  const entry = currentList(game).slots[game.situation.slot];
  const mine = useSeatAccess(game).holds(navigatorSeat(game));
  const oddsHidden = usePreference($hideOdds);
  const { act, refusal } = useMoves(desk);
  const next =
    own === navigatorSeat(game)
      ? "Then stake the dice, below."
      : `${navigatorOf(game).name} listens, then stakes the dice.`;
  return (
    <>
      <StepBoard desk={desk} spacious>
        <SituationSummary items={game.situation.items} text="" />
        <div>
          <ChosenEntry game={game} />
          {entry ? (
            <div class={styles.dice}>
              <DiceCount label="To roll" count={entry.dice} gained={entry.dice} most={6} />
            </div>
          ) : (
            <Note>It will fail with no roll, and nothing will burn.</Note>
          )}
        </div>
        <div class={styles.telling}>
          {cue ? <Telling desk={desk} {...cue} /> : <StepPrompt desk={desk} />}
          {cue && <Note>{next}</Note>}
          {endProximity(game) === "next" && (
            <Warning>{`A stake of ${game.kitty} takes the kitty's last dice.`}</Warning>
          )}
        </div>
      </StepBoard>
      <StepDock desk={desk}>
        {mine && (
          <div class={styles.picker}>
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
        {refusal}
      </StepDock>
    </>
  );
}
