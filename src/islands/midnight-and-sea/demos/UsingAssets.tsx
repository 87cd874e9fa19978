import { Dice, EmptyDice } from "#islands/kit/dice/Die.tsx";
import type { Face } from "#rules/dice.ts";
import { voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { capitalize, joinWithAnd } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import {
  after,
  choose,
  DESPERATE,
  edited,
  frame,
  NEXT_TURN,
  roll,
  stake,
} from "./parts/demo-games.ts";
import { ItemCard } from "./parts/ItemCard.tsx";
import { describeRoll } from "./parts/outcome.ts";
import { toggled, useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./UsingAssets.module.css";

const ASSETS = [
  { item: "Car", value: 2 },
  { item: "Dog", value: 1 },
] as const;
const START = after(
  edited(NEXT_TURN, (wren) => (wren.sheet.assets = [...ASSETS])),
  frame("Megahighway"),
  choose(DESPERATE),
  stake(4),
);

const INITIAL = { brought: [0], own: [2] as Face[], extra: [[4, 3], [6]] as Face[][] };
const script = ({ brought, own, extra }: typeof INITIAL): Script => [
  START,
  roll([...own, ...brought.flatMap((index) => extra[index] ?? [])], { assets: brought }),
];

export function UsingAssets() {
  const { desk, game, choices, changeChoices, reroll, rollCount } = useWhatIf(INITIAL, script);
  const { brought, own, extra } = choices;
  const { entry, won, headline, tone, emphasis } = describeRoll(game);
  const isLost = (name: string) => !voyagerOf(game).sheet.assets.some(({ item }) => item === name);
  const lost = ASSETS.filter(({ item }) => isLost(item)).map(({ item }) => `the ${item}`);
  const failure = lost.length
    ? `“${capitalize(entry)}” burns, and she loses ${joinWithAnd(lost)} with it.`
    : `“${capitalize(entry)}” burns. She risked no Asset, and so loses none.`;
  const newDice = () => ({
    own: rollDice(own.length),
    extra: ASSETS.map(({ value }) => rollDice(value)),
  });
  return (
    <WorldDemo
      desk={desk}
      question={`A roadblock, and a stake of ${START.situation.stake}. Wren sells a secret, with one die. She has come by a Car, and the Priest’s Dog. What will she risk?`}
      outcome={{
        headline,
        note: won
          ? "The barrier lifts. She is through, and keeps every Asset for next time."
          : failure,
        tone,
      }}
      staticNote="With the Dog’s die too she might have won, and kept them both."
      hint="Tap the Dog, or the Car."
      button={{ label: "Roll again", onClick: () => reroll(newDice()) }}
    >
      <div class={styles.root}>
        <ItemCard name="Secret" caption={won ? "her entry" : "burned"} pressed lost={!won} />
        <Dice faces={own} label="The entry’s die" emphasis={emphasis} rolled={rollCount} />
        {ASSETS.map(({ item, value }, index) => (
          <>
            <ItemCard
              name={item}
              caption={isLost(item) ? "lost" : `worth ${value}`}
              pressed={brought.includes(index)}
              lost={isLost(item)}
              onClick={() => changeChoices({ brought: toggled(brought, index) })}
            />
            {brought.includes(index) ? (
              <Dice
                faces={extra[index] ?? []}
                label={`From the ${item}`}
                emphasis={emphasis}
                rolled={choices !== INITIAL && extra}
              />
            ) : (
              <EmptyDice count={value} />
            )}
          </>
        ))}
      </div>
    </WorldDemo>
  );
}
