import { Dice } from "#islands/kit/dice/Die.tsx";
import type { Face } from "#rules/dice.ts";
import { nDice } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { after, CLOCKTOWER, LEAP, roll, stake } from "./parts/demo-games.ts";
import { LabelledDice } from "./parts/LabelledDice.tsx";
import { describeRoll } from "./parts/outcome.ts";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { DemoRow, WorldDemo } from "./parts/WorldDemo.tsx";

const STAKED = after(CLOCKTOWER, stake(LEAP.stake));
const INITIAL = { faces: [5, 4, 2] as Face[] };
const script = ({ faces }: typeof INITIAL): Script => [STAKED, roll(faces)];

/** One roll, for a visitor who has read nothing. */
export function FirstRoll() {
  const { desk, game, reroll, rollCount } = useWhatIf(INITIAL, script);
  const { faces, stake: staked, won, headline, tone, emphasis } = describeRoll(game);
  const note = won
    ? `She is away over the slates, and wins ${nDice(staked)} to spend on new tricks.`
    : "She falls, and loses her nerve for heights. She will have to find another way to live.";
  return (
    <WorldDemo
      desk={desk}
      question={`Wren is scared, so she runs for the rooftops. One of her dice must roll higher than ${staked}.`}
      outcome={{ headline, note, tone }}
      hint="Will her luck hold?"
      button={{ label: "Roll for Wren", onClick: () => reroll({ faces: rollDice(faces.length) }) }}
    >
      <DemoRow>
        <Dice faces={faces} size="l" label="Wren’s dice" emphasis={emphasis} rolled={rollCount} />
        <LabelledDice label={`To beat: ${staked}`} count={staked} />
      </DemoRow>
    </WorldDemo>
  );
}
