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
import { WorldDemo } from "./parts/WorldDemo.tsx";
import worldDemoStyles from "./parts/WorldDemo.module.css";
import styles from "./Reward.module.css";

/** The lines on which Osei has had a burn. */
const ASHES = [1, 3];
const START = edited(after(CLOCKTOWER, stake(LEAP.stake)), (_, game) => {
  const list = navigatorOf(game).sheet.midnight;
  list.burned = ASHES.flatMap((slot) => (list.slots[slot] ? { ...list.slots[slot], slot } : []));
  for (const slot of ASHES) list.slots[slot] = null;
});

const OPENING = { faces: [6, 5, 4] as Face[], unburn: null as number | null };
function script({ faces, unburn }: typeof OPENING): Script {
  if (!describeRoll(after(START, roll(faces))).won) return [START, roll(faces)];
  const present: Move =
    unburn === null
      ? { type: "grant", item: "Blade" }
      : { type: "unburn", side: "midnight", burned: ASHES.indexOf(unburn), slot: unburn };
  return [after(START, roll(faces), { type: "divide", toSea: 0 }), present];
}

export function Reward() {
  const { desk, game, choices, suppose, rethrow, throws } = useWhatIf(OPENING, script);
  const rolled = after(START, roll(choices.faces));
  const { faces, stake: staked, won, mood } = describeRoll(rolled);
  const { assets, midnight } = playerAt(game, OSEI).sheet;
  const [asset] = assets;
  const back = midnight.slots[choices.unburn ?? -1];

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
  if (back)
    outcome = {
      headline: "Back from the ash.",
      note: `Osei ${back.name} again, with ${nDice(back.dice)}: one less than before. He gets no Asset.`,
      tone: "good",
    };
  return (
    <WorldDemo
      desk={desk}
      asks="Suppose that Wren’s dice had been kinder. What would she give Osei?"
      outcome={outcome}
      untapped="Or she could unburn “draws first”, with a die less than it had."
      hint="Tap an entry to unburn it."
      again={{
        label: "Roll again",
        onClick: () => rethrow({ ...OPENING, faces: rollDice(faces.length) }),
      }}
    >
      <div class={worldDemoStyles.row}>
        <Dice faces={faces} size="m" label="Wren’s dice" mood={mood} rolled={throws} />
        <LabelledDice label={`Stake ${staked}`} count={staked} />
      </div>
      <div class={styles.root}>
        <ItemCard
          name="Blade"
          says={won ? `worth ${rolled.situation.assetValue}` : "not earned"}
          pressed={!!asset}
          onClick={() => suppose({ unburn: null })}
        />
        <div>
          {ASHES.map((slot, at) => (
            <PlayerEntryRow
              game={game}
              seat={OSEI}
              slot={slot}
              choice={`burned with ${nDice(navigatorOf(START).sheet.midnight.burned[at]?.dice ?? 0)}`}
              chosen={!!midnight.slots[slot]}
              lost={midnight.slots[slot] ? 1 : 0}
              onClick={() => suppose({ unburn: slot })}
            />
          ))}
        </div>
      </div>
    </WorldDemo>
  );
}
