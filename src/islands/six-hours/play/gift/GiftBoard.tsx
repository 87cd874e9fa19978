import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DieButton } from "#islands/kit/dice/Die.tsx";
import { Board, Dock } from "#islands/stage/Board.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink, useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { ranked } from "#rules/dice.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { giftNeeds } from "#rules/six-hours/gift.ts";
import {
  inHand,
  outcomesWon,
  planOf,
  stillToWin,
  winnersInHand,
} from "#rules/six-hours/moves/gift.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import { DieGap } from "../DieGap.tsx";
import type { StepProps } from "../props.ts";
import { StepLinks } from "../StepLinks.tsx";
import { EndingPreview } from "./EndingPreview.tsx";
import { Fates } from "./Fates.tsx";
import { NegatedPairs } from "./NegatedPairs.tsx";
import styles from "./GiftBoard.module.css";

interface Props extends StepProps {
  /** Ends the game. The book's resolver has none, and shows the ending in its place. */
  endButton?: ComponentChildren;
}

function promptFor(game: Game): string {
  if (stillToWin(game)) return "What will you save?";
  return outcomesWon(game).includes(true) ? "This is what you save" : "Nothing can be saved";
}

/** The Gift step: the player negates the Rival's dice, and spends the rest on outcomes. */
export function GiftBoard({ desk, endButton, children }: Props) {
  const { game } = desk;
  const [chosen, choose] = useState<number | null>(null);
  const { act, refusal } = useMoves(desk);
  const [hand, winners] = [inHand(game), winnersInHand(game)];
  // A die spent on an outcome leaves a gap, so that the other dice do not move.
  const notNegating = ranked(game.reserve).filter((die) => !planOf(game).negating.includes(die));
  const picked = hand.find((die) => die === chosen) ?? null;
  const play = (move: Move) => act(move).ok && choose(null);
  function claim(outcome: number) {
    const empty = planOf(game).outcomes[outcome] === null;
    if (empty && picked === null) play({ type: "claim-cheapest", outcome });
    else play({ type: "claim", outcome, die: picked });
  }
  const preview = <EndingPreview desk={desk} />;
  const needs = `Each takes a ${giftNeeds(game.switches)} or more.`;
  return (
    <>
      <Board label="The Gift" class={styles.root}>
        <NegatedPairs desk={desk} onTap={(rival) => play({ type: "negate", rival, die: picked })} />
        <p class={styles.prompt}>{promptFor(game)}</p>
        <div class={styles.hand} role="group" aria-label="Your hand" data-spot={SPOTS.reserve}>
          {notNegating.map((die) =>
            !hand.includes(die) ? (
              <DieGap key={die} size="m" />
            ) : (
              <DieButton
                key={die}
                face={game.reserve[die] ?? 1}
                label="Your die"
                picked={picked === die}
                emphasis={winners.includes(die) ? undefined : "dim"}
                onClick={() => choose(picked === die ? null : die)}
              />
            ),
          )}
          {!notNegating.length && <p class="quiet">Nothing is left in your hand.</p>}
        </div>
        {children}
        <Fates core={game} onTap={claim} />
        <StepLinks>
          <MoveButton desk={desk} class="plain" move={{ type: "negate-best" }}>
            Start over
          </MoveButton>
          <RuleLink gameId={desk.gameId} rule="gift#outcomes">
            {needs}
          </RuleLink>
        </StepLinks>
        {endButton && <div class={styles.preview}>{preview}</div>}
      </Board>

      <Dock>
        {refusal}
        {endButton ?? preview}
      </Dock>
    </>
  );
}
