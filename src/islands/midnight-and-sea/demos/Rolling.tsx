import { DiceCountPicker } from "#islands/kit/dice/DiceCount.tsx";
import { Die } from "#islands/kit/dice/Die.tsx";
import { HIGHEST_STAKE } from "#rules/midnight-and-sea/tables.ts";
import { nDice } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { CLOCKTOWER, LEAP, roll, stake } from "./parts/demo-games.ts";
import { describeRoll } from "./parts/outcome.ts";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./Rolling.module.css";

const script = (leap: typeof LEAP): Script => [CLOCKTOWER, stake(leap.stake), roll(leap.faces)];

export function Rolling() {
  const { desk, game, changeChoices, reroll, rollCount } = useWhatIf(LEAP, script);
  const { faces, stake: staked, entry, won, headline, tone, emphasis } = describeRoll(game);
  const note = won
    ? `One die above the water is all it takes. She is away, and wins ${nDice(staked)}.`
    : `No die clears the water. She falls, and “${entry}” burns.`;
  return (
    <WorldDemo
      desk={desk}
      question="Wren snatches the Docs and runs for the rooftops, with three dice. How high did Osei set the stake?"
      outcome={{ headline, note, tone }}
      staticNote="Against one die less, the same roll would have got her away."
      hint="Tap another stake."
      button={{ label: "Roll again", onClick: () => reroll({ faces: rollDice(faces.length) }) }}
    >
      <div class={styles.root}>
        <DiceCountPicker
          legend="The stake"
          most={HIGHEST_STAKE}
          value={staked}
          label={(dice) => `Stake ${dice}`}
          onPick={(dice) => changeChoices({ stake: dice })}
        />
        <div class={styles.city} role="img" aria-label={`Wren’s dice: ${faces.join(" ")}`}>
          {faces.map((face) => (
            <div class={styles.tower} data-level={face}>
              <Die face={face} emphasis={emphasis(face)} rolled={rollCount} />
            </div>
          ))}
          <div class={styles.water} data-level={staked}>
            <span>{`Stake ${staked}`}</span>
          </div>
        </div>
      </div>
    </WorldDemo>
  );
}
