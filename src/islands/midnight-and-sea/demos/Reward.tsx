import { Dice } from "#islands/kit/dice/Die.tsx";
import type { Face } from "#rules/dice.ts";
import { navigatorOf, playerAt } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { nDice } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { after, CLOCKTOWER, edited, LEAP, OSEI, roll, stake } from "./parts/demo-games.ts";
import { ItemCard } from "./parts/ItemCard.tsx";
import { LabelledDice, PlayerEntryRow } from "./parts/LabelledDice.tsx";
import { describeRoll, type DemoOutcome } from "./parts/outcome.ts";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { DemoRow, WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./Reward.module.css";

/** The slots of Osei's burned entries. */
const BURNED_SLOTS = [1, 3];
const START = edited(after(CLOCKTOWER, stake(LEAP.stake)), (_, game) => {
  const list = navigatorOf(game).sheet.midnight;
  list.burned = BURNED_SLOTS.flatMap((slot) =>
    list.slots[slot] ? { ...list.slots[slot], slot } : [],
  );
  for (const slot of BURNED_SLOTS) list.slots[slot] = null;
});

const INITIAL = { faces: [6, 5, 4] as Face[], unburn: null as number | null };
function script({ faces, unburn }: typeof INITIAL): Script {
  if (!describeRoll(after(START, roll(faces))).won) return [START, roll(faces)];
  const reward: Move =
    unburn === null
      ? { type: "grant", item: "Blade" }
      : { type: "unburn", side: "midnight", burned: BURNED_SLOTS.indexOf(unburn), slot: unburn };
  return [after(START, roll(faces), { type: "divide", toSea: 0 }), reward];
}

export function Reward() {
  const { desk, game, choices, changeChoices, reroll, rollCount } = useWhatIf(INITIAL, script);
  const rolled = after(START, roll(choices.faces));
  const { faces, stake: staked, won, emphasis } = describeRoll(rolled);
  const { assets, midnight } = playerAt(game, OSEI).sheet;
  const [asset] = assets;
  const unburned = midnight.slots[choices.unburn ?? -1];

  let outcome: DemoOutcome = {
    headline: "No present.",
    note: "Only a success rewards the Navigator.",
  };
  if (asset)
    outcome = {
      headline: `A Blade, worth ${asset.value}.`,
      note: `${nDice(asset.value)} beat the stake of ${staked}. Count the dice, never their pips; a tie does not count.`,
      tone: "good",
    };
  if (unburned)
    outcome = {
      headline: "Back from the ash.",
      note: `Osei ${unburned.name} again, with ${nDice(unburned.dice)}: one less than before. He gets no Asset.`,
      tone: "good",
    };
  return (
    <WorldDemo
      desk={desk}
      question="Suppose that Wren’s dice had been kinder. What would she give Osei?"
      outcome={outcome}
      staticNote="Or she could unburn “draws first”, with a die less than it had."
      hint="Tap an entry to unburn it."
      button={{
        label: "Roll again",
        onClick: () => reroll({ ...INITIAL, faces: rollDice(faces.length) }),
      }}
    >
      <DemoRow>
        <Dice faces={faces} size="m" label="Wren’s dice" emphasis={emphasis} rolled={rollCount} />
        <LabelledDice label={`Stake ${staked}`} count={staked} />
      </DemoRow>
      <div class={styles.root}>
        <ItemCard
          name="Blade"
          caption={won ? `worth ${rolled.situation.assetValue}` : "not earned"}
          pressed={!!asset}
          onClick={() => changeChoices({ unburn: null })}
        />
        <div>
          {BURNED_SLOTS.map((slot, index) => (
            <PlayerEntryRow
              game={game}
              seat={OSEI}
              slot={slot}
              choice={`burned with ${nDice(navigatorOf(START).sheet.midnight.burned[index]?.dice ?? 0)}`}
              chosen={!!midnight.slots[slot]}
              lost={midnight.slots[slot] ? 1 : 0}
              onClick={() => changeChoices({ unburn: slot })}
            />
          ))}
        </div>
      </div>
    </WorldDemo>
  );
}
