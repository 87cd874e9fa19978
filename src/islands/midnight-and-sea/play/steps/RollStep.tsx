import { useContext, useState } from "preact/hooks";
import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { Odds } from "#islands/stage/controls/Odds.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { diceAndStake, type Brought } from "#rules/midnight-and-sea/attempt.ts";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { attemptOf, playerAt, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { offeredOf } from "#rules/midnight-and-sea/moves/situation.ts";
import { chanceToResolve } from "#rules/midnight-and-sea/odds.ts";
import { percent } from "#rules/words.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { itemLabel } from "../../character/sheet/labels.ts";
import { HelperDrawer, helpersFor } from "../board/HelperDrawer.tsx";
import { ChosenEntry } from "../board/RollResult.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { SituationSummary, StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import { Telling } from "../board/Telling.tsx";
import styles from "./RollStep.module.css";

/** The Voyager's Assets and Liabilities, each to be tapped by whoever may bring it in. */
function RollModifiers({ desk }: DeskProps) {
  const { game } = desk;
  const { sheet } = voyagerOf(game);
  const { holds, may } = useSeatAccess(game);
  const { act, refusal } = useMoves(desk);
  const [helping, setHelping] = useState(false);
  const canHelp = helpersFor(game, holds).length > 0;

  const tokens = (kind: keyof Brought) =>
    sheet[kind].map((held, at) => {
      const on = !!held.brought || offeredOf(game)[kind].includes(at);
      const move = { type: "bring", kind, at, brought: !on } as const;
      return (
        <Token
          pressed={on}
          bad={kind === "liabilities"}
          onClick={may(move) ? () => act(move) : undefined}
        >
          {itemLabel(kind, held)}
        </Token>
      );
    });
  const shown = [
    ...tokens("assets"),
    ...tokens("liabilities"),
    ...game.situation.helpers.map(({ seat, role, value }) => (
      <Token pressed bad={role === "liability"}>
        {`${playerAt(game, seat).sheet.name}${role === "asset" ? "" : ", stake"} +${value}`}
      </Token>
    )),
  ];
  return (
    <>
      {(shown.length > 0 || canHelp) && (
        <TokenGroup legend="Assets, Liabilities and helpers" quiet>
          {shown}
          {canHelp && <Token onClick={() => setHelping(true)}>Bring in a helper…</Token>}
        </TokenGroup>
      )}
      {sheet.assets.length + sheet.liabilities.length > 0 && (
        <p class={styles.hint}>Say how one matters here, then tap it.</p>
      )}
      {refusal}
      {helping && <HelperDrawer desk={desk} onClose={() => setHelping(false)} />}
    </>
  );
}

export function RollStep({ desk }: DeskProps) {
  const { game } = desk;
  const { cue } = useContext(StepContext);
  const brought = offeredOf(game);
  const { dice, stake } = diceAndStake(attemptOf(game), brought);
  const chance = chanceToResolve(dice, stake);
  const mine = useSeatAccess(game).holds(game.voyager);
  return (
    <>
      <StepBoard desk={desk}>
        {!cue && <SituationSummary items={game.situation.items} text={game.situation.text} />}
        <ChosenEntry game={game} />
        {cue && <Telling desk={desk} {...cue} rule={null} />}
        <div class={styles.dice}>
          <DiceCount label="To roll" count={dice} gained={dice} most={6} />
          <i>against</i>
          <DiceCount label="The stake" count={stake} spot={SPOT.stake} />
        </div>
        <StepPrompt desk={desk}>{`${voyagerOf(game).name}, roll higher than ${stake}`}</StepPrompt>
        <Odds>{`${percent(chance, 1)} to resolve, ${percent(1 - chance, 1)} to burn`}</Odds>
        <RollModifiers desk={desk} />
      </StepBoard>
      <StepDock desk={desk}>
        {mine && (
          <RollButton
            desk={desk}
            form={FORMS.attempt(game)}
            count={dice}
            move={(faces) => ({ type: "roll", faces, ...brought })}
          />
        )}
      </StepDock>
    </>
  );
}
