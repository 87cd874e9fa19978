import { Demo } from "#islands/demo/Demo.tsx";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { DieSlot } from "#islands/kit/dice/DieSlot.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { faceOn } from "#rules/six-hours/core.ts";
import { endingOf, fatesOf } from "#rules/six-hours/ending.ts";
import { canWinOutcome, inHand, planOf } from "#rules/six-hours/moves/gift.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import { rollDice } from "#state/random.ts";
import { Mask } from "../character/Mask.tsx";
import { after, FOX, giftOf, ILARIA, useSixHoursDemo, VASCO } from "./parts/demo-games.ts";
import styles from "./Outcomes.module.css";

const MASKS = { hero: FOX.mask, rival: VASCO.mask, lover: ILARIA.mask };
/** The seven outcomes in this story: won, then lost. */
const FATES = [
  ["You live", "You die"],
  ["Sister is saved", "Sister hangs"],
  ["Vasco’s scheme fails", "Vasco’s scheme succeeds"],
  ["Ilaria lives", "Ilaria dies"],
  ["She gets her comet", "She loses her comet"],
  ["She is set free", "She is ruined"],
  ["She picks you", "She picks Vasco"],
];

const claim = (outcome: number, die: number | null): Move => ({ type: "claim", outcome, die });
const OPENING = after(giftOf([6, 5, 4, 2], []), claim(0, 0), claim(3, 1), claim(6, 2));

export function Outcomes() {
  const desk = useSixHoursDemo(OPENING);
  const { game, moves } = desk;
  const [fates, hand, { outcomes }] = [fatesOf(game), inHand(game), planOf(game)];
  const { victory, verdict } = endingOf(game);

  /** The best die in hand if it can win, or else the one that was assigned longest ago. */
  function dieToMove(): number | null {
    const laidAt = (die: number) =>
      moves.findLastIndex((move) => "die" in move && move.die === die);
    const laid = outcomes.filter((die) => die !== null).reverse();
    const [oldest] = laid.sort((a, b) => laidAt(a) - laidAt(b));
    return (canWinOutcome(game, hand[0]) ? hand[0] : (oldest ?? hand[0])) ?? null;
  }
  return (
    <Demo
      desk={desk}
      world="six-hours"
      question="Vasco is paid, and these dice are all that you have left. What will you save?"
      staticText="Three of your dice can win. You buy your life, Ilaria’s life and her love. Nothing is left for Vasco’s scheme, so he wins and you lose, alive and beloved. Your sister hangs."
      answer={<Verdict tone={victory ? "mixed" : "bad"}>{verdict}</Verdict>}
      hint="Tap a fate to change it."
      button={{ label: "Other dice", onClick: () => desk.restartFrom(giftOf(rollDice(6), [])) }}
    >
      {Object.entries(MASKS).map(([who, mask]) => (
        <div class={styles.person}>
          <Mask name={mask} />
          <div>
            {fates
              .filter(({ whose }) => whose === who)
              .map(({ outcome, won }) => (
                <DieSlot
                  bare
                  face={faceOn(game.reserve, outcomes[outcome])}
                  result={FATES[outcome]?.[won ? 0 : 1]}
                  tone={won ? "good" : undefined}
                  spot={SPOTS.outcome(outcome)}
                  onClick={() =>
                    desk.act(claim(outcome, outcomes[outcome] === null ? dieToMove() : null))
                  }
                />
              ))}
          </div>
        </div>
      ))}
      <p class={styles.hand}>
        <span>Unspent</span>
        <Dice
          faces={hand.flatMap((die) => game.reserve[die] ?? [])}
          spot={SPOTS.reserve}
          rolled={desk.restarts}
          emphasis={(_, at) => (canWinOutcome(game, hand[at]) ? undefined : "dim")}
        />
      </p>
    </Demo>
  );
}
