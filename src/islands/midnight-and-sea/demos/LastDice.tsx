import { DiceCountPicker } from "#islands/kit/dice/DiceCount.tsx";
import { DiceHeap } from "#islands/kit/dice/DiceHeap.tsx";
import { Dice } from "#islands/kit/dice/Die.tsx";
import type { Face } from "#rules/dice.ts";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import { HIGHEST_STAKE } from "#rules/midnight-and-sea/tables.ts";
import { nDice } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { after, edited, GATE, roll, stake } from "./parts/demo-games.ts";
import { describeRoll } from "./parts/outcome.ts";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { DemoRow, WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./LastDice.module.css";

const START = edited(GATE, (_, game) => (game.kitty = 4));
const WINNING: Move[] = [
  { type: "divide", toSea: 0 },
  { type: "grant", item: "Watch" },
];

const INITIAL = { dice: 2, faces: [4, 3] as Face[] };
const rolledWith = ({ dice, faces }: typeof INITIAL) => after(START, stake(dice), roll(faces));
function script(choices: typeof INITIAL): Script {
  const staking = stake(choices.dice);
  if (!play(START, staking).ok) return [START, staking];
  const closing: Move[] = describeRoll(rolledWith(choices)).won ? WINNING : [{ type: "give-up" }];
  return [START, staking, roll(choices.faces), ...closing];
}

export function LastDice() {
  const { desk, game, choices, changeChoices, reroll, rollCount } = useWhatIf(INITIAL, script);
  const rolled = rolledWith(choices);
  const { faces, won, headline, emphasis } = describeRoll(rolled);
  const over = game.phase === "epilogue";
  const ending = won
    ? "Wren wins the last dice, and the game ends."
    : "Wren gives up. But those were the last dice, so the game ends all the same.";
  const continues = `Wren ${won ? "wins the stake" : "gives up"}, and the kitty has ${nDice(game.kitty)} for Juno’s turn.`;
  return (
    <WorldDemo
      desk={desk}
      question={`At the gate of the last train, Wren whistles for the Dog. The kitty is down to ${START.kitty}. How many will Osei stake?`}
      outcome={{
        headline: over ? "Morning." : "The night goes on.",
        note: `${headline} ${over ? ending : continues}`,
        tone: over ? "mixed" : undefined,
      }}
      staticNote={
        over ? "" : "Had he staked them all, this would have been the last situation, won or lost."
      }
      hint={over ? "Stake fewer." : "Stake them all."}
      button={{ label: "Roll again", onClick: () => reroll({ faces: rollDice(faces.length) }) }}
    >
      <DemoRow class={styles.root} data-over={over || undefined}>
        <DiceHeap count={rolled.kitty} most={START.kitty} label="Kitty" spot={SPOT.kitty} />
        <Dice faces={faces} size="m" label="Wren’s dice" emphasis={emphasis} rolled={rollCount} />
      </DemoRow>
      <DiceCountPicker
        legend="The stake"
        most={HIGHEST_STAKE}
        value={choices.dice}
        spot={SPOT.stake}
        label={(dice) => `Stake ${dice}`}
        refused={(dice) => !play(START, stake(dice)).ok}
        onPick={(dice) => changeChoices({ dice })}
      />
    </WorldDemo>
  );
}
