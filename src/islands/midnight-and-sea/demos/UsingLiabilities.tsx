import { Dice } from "#islands/kit/dice/Die.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { range, sum, type Face } from "#rules/dice.ts";
import { voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { HIGHEST_STAKE } from "#rules/midnight-and-sea/tables.ts";
import { joinWithAnd, nDice } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { after, ANGRY, choose, edited, frame, NEXT_TURN, roll, stake } from "./parts/demo-games.ts";
import { describeRoll } from "./parts/outcome.ts";
import { toggled, useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./UsingLiabilities.module.css";

const LIABILITIES = [
  { item: "Gang Leader", value: 2 },
  { item: "Cultist", value: 1 },
];
const START = after(
  edited(NEXT_TURN, (wren) => (wren.sheet.liabilities = LIABILITIES)),
  frame("Red Light Zone"),
  choose(ANGRY),
  stake(3),
);
const BASE_STAKE = START.situation.stake;

const INITIAL = { brought: [0], faces: [6, 4] as Face[] };
const script = ({ brought, faces }: typeof INITIAL): Script => [
  START,
  roll(faces, { liabilities: brought }),
];

export function UsingLiabilities() {
  const { desk, game, choices, changeChoices, reroll, rollCount } = useWhatIf(INITIAL, script);
  const { faces, stake: staked, won, headline, tone, emphasis } = describeRoll(game);
  const uncapped = BASE_STAKE + sum(choices.brought.map((index) => LIABILITIES[index]?.value ?? 0));
  const isGone = (name: string) =>
    !voyagerOf(game).sheet.liabilities.some(({ item }) => item === name);
  const gone = LIABILITIES.filter(({ item }) => isGone(item)).map(({ item }) => `the ${item}`);
  const capped = uncapped > staked ? `The stake stops at ${staked}. ` : "";
  const success = `She wins ${nDice(staked)}, and ${gone.length ? `is rid of ${joinWithAnd(gone)}` : "is still followed"}.`;
  const stateOf = (nth: number) =>
    nth <= BASE_STAKE ? "set" : nth <= staked ? "added" : nth <= HIGHEST_STAKE ? "empty" : "over";
  return (
    <WorldDemo
      desk={desk}
      question={`Cornered, Wren breaks something dear. Osei stakes ${BASE_STAKE}. Who else has found her?`}
      outcome={{
        headline,
        note: capped + (won ? success : "She fails, and is rid of nobody."),
        tone,
      }}
      staticNote="The Cultist could have added nothing more, and would have gone too."
      hint="Tap an enemy."
      button={{ label: "Roll again", onClick: () => reroll({ faces: rollDice(faces.length) }) }}
    >
      <TokenGroup legend="Wren’s Liabilities" quiet>
        {LIABILITIES.map(({ item, value }, index) => (
          <Token
            bad
            pressed={choices.brought.includes(index)}
            spent={isGone(item)}
            onClick={() => changeChoices({ brought: toggled(choices.brought, index) })}
          >
            {`${item} +${value}`}
          </Token>
        ))}
      </TokenGroup>
      <div class={styles.root} role="img" aria-label={`The stake: ${nDice(staked)}`}>
        {range(1, Math.max(HIGHEST_STAKE, uncapped)).map((nth) => (
          <span data-state={stateOf(nth)}>{nth}</span>
        ))}
      </div>
      <Dice faces={faces} size="l" label="Wren’s dice" emphasis={emphasis} rolled={rollCount} />
    </WorldDemo>
  );
}
