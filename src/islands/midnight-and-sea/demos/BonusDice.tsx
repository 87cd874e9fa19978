import { DieButton } from "#islands/kit/dice/Die.tsx";
import { TokenGroup } from "#islands/kit/Token.tsx";
import type { Face } from "#rules/dice.ts";
import { readRoll } from "#rules/midnight-and-sea/attempt.ts";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { currentList } from "#rules/midnight-and-sea/game.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { nDice } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { SidePicker } from "../character/sheet/SidePicker.tsx";
import { after, CLOCKTOWER, LEAP, roll, SHOALS, stake } from "./parts/demo-games.ts";
import { PlayerPool } from "./parts/LabelledDice.tsx";
import { describeRoll } from "./parts/outcome.ts";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./BonusDice.module.css";

const STAKED = {
  midnight: after(CLOCKTOWER, stake(LEAP.stake)),
  sea: after(SHOALS, stake(LEAP.stake)),
};
const INITIAL = { side: "midnight" as Side, faces: LEAP.faces };
const script = ({ side, faces }: typeof INITIAL): Script => [STAKED[side], roll(faces)];

const oppositeFace = (face: Face) => (7 - face) as Face;

export function BonusDice() {
  const { desk, game, choices, changeChoices, reroll, rollCount } = useWhatIf(INITIAL, script);
  const { side, faces } = choices;
  const { won, headline } = describeRoll(game);
  const { bonusFace, label, list } = SETTINGS[side];
  const paid = currentList(game).pool - currentList(STAKED[side]).pool;
  const pays = (face: Face) => readRoll([face], LEAP.stake, side).bonus > 0;
  const turnOver = (turned: number) =>
    changeChoices({
      faces: faces.map((face, index) => (index === turned ? oppositeFace(face) : face)),
    });
  return (
    <WorldDemo
      desk={desk}
      world={side}
      question="Look at Wren’s roll again, against the same stake. Is there anything in it for her?"
      outcome={{
        headline: paid ? `${won ? "She wins" : "She fails"}, and is paid.` : "No bonus.",
        note: paid
          ? `${headline} Win or lose, each ${bonusFace} is a bonus, so her ${label} pool gains ${nDice(paid)}.`
          : `${headline} ${list} pay a bonus only for a ${bonusFace}, and she has none.`,
        tone: paid ? "good" : undefined,
      }}
      staticNote="On an Action, at SEA, the same dice would have paid nothing."
      hint="Tap a die to turn it over."
      button={{ label: "Roll again", onClick: () => reroll({ faces: rollDice(faces.length) }) }}
    >
      <TokenGroup legend="Where she is" quiet>
        <SidePicker side={side} onPick={(side) => changeChoices({ side })} />
      </TokenGroup>
      <div class={styles.root}>
        {faces.map((face, index) => (
          <div>
            <DieButton
              face={face}
              size="l"
              label="Turn over the"
              emphasis={pays(face) ? "best" : undefined}
              spot={pays(face) ? SPOT.outside : undefined}
              rolled={faces !== INITIAL.faces && `${rollCount} ${face}`}
              onClick={() => turnOver(index)}
            />
            <b>{pays(face) ? "+1 die" : ""}</b>
          </div>
        ))}
      </div>
      <PlayerPool game={game} before={STAKED[side]} side={side} />
    </WorldDemo>
  );
}
