import { Demo } from "#islands/demo/Demo.tsx";
import { Dice, DieButton } from "#islands/kit/dice/Die.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { ranked, type Face } from "#rules/dice.ts";
import { faceOn } from "#rules/six-hours/core.ts";
import { giftBuys } from "#rules/six-hours/gift.ts";
import { inHand, planOf } from "#rules/six-hours/moves/gift.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import { plural } from "#rules/words.ts";
import { rollDice, rollDie } from "#state/random.ts";
import { Mask } from "../character/Mask.tsx";
import { FOX, giftOf, useSixHoursDemo, VASCO } from "./parts/demo-games.ts";
import styles from "./Negating.module.css";

const OPENING = giftOf([4, 1, 6, 5, 4, 3, 2], [4, 1, 3]);
/** The one of his dice that is the reader's to pay for. The others are paid already. */
const LAST = 2;

export function Negating() {
  const desk = useSixHoursDemo(OPENING);
  const { reserve, rivalReserve, switches } = desk.game;
  const { negating } = planOf(desk.game);
  const hand = ranked(reserve).filter((die) => !negating.slice(0, LAST).includes(die));
  const [paid, owed] = [faceOn(reserve, negating[LAST]), rivalReserve[LAST]];
  const left = inHand(desk.game).flatMap((die) => reserve[die] ?? []);
  const buys = `What is left can win ${plural(giftBuys(left, [], switches).outcomes, "outcome")}.`;
  const verdictText = paid === owed ? "Equal is enough." : "He gives no change.";
  const fresh = () => giftOf([4, 1, ...rollDice(hand.length)], [4, 1, rollDie()]);
  return (
    <Demo
      desk={desk}
      question="Midnight. The Gift is a music box, and your sister’s letter is inside. Two of Vasco’s dice are paid off. What pays for the last?"
      staticText="Your 3 negates his 3: equal is enough. The 2 could not, and a higher die would be wasted. You keep 6, 5, 4 and 2, of which three can win an outcome."
      answer={
        paid ? (
          <Verdict note={buys}>{verdictText}</Verdict>
        ) : (
          <Verdict tone="bad" note="You have nothing high enough, so his scheme cannot be stopped.">
            {`His ${owed} stands.`}
          </Verdict>
        )
      }
      hint="Tap a die to pay with it."
      button={{ label: "Other dice", onClick: () => desk.restartFrom(fresh()) }}
    >
      <div class={styles.root} data-size="m">
        <Mask name={VASCO.mask} />
        {rivalReserve.map((face, at) => (
          <Dice rival label="His" faces={[face]} emphasis={() => (at < LAST ? "dim" : undefined)} />
        ))}
        <Mask name={FOX.mask} />
        {negating.map((die, at) => (
          <Dice
            label="Paid with"
            faces={reserve.filter((_, each) => each === die)}
            spot={SPOTS.negating(at)}
            emphasis={() => (at < LAST ? "dim" : "best")}
          />
        ))}
      </div>
      <div class={styles.hand} data-spot={SPOTS.reserve}>
        {hand.map((die) => (
          <DieButton
            label="Pay with the"
            face={reserve[die] as Face}
            emphasis={die === negating[LAST] ? "dim" : undefined}
            rolled={desk.restarts}
            onClick={() => desk.act({ type: "negate", rival: LAST, die })}
          />
        ))}
      </div>
    </Demo>
  );
}
