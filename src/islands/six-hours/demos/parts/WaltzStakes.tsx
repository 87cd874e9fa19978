import type { DemoDesk } from "#islands/demo/use-demo-desk.ts";
import { DieSlot } from "#islands/kit/dice/DieSlot.tsx";
import { ranked, type Face } from "#rules/dice.ts";
import { faceOn } from "#rules/six-hours/core.ts";
import type { Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import { after, assignMoves, FIRST_HOUR, roll, verdicts, type StakeTexts } from "./demo-games.ts";
import styles from "./WaltzStakes.module.css";

const STAKES: [label: string, telling: StakeTexts][] = [
  [
    "Goal: the key",
    { good: "It is yours.", mixed: "The ribbon only frays.", bad: "She pockets it." },
  ],
  ["Danger: she might notice", { good: "She feels nothing.", bad: "She feels the tug." }],
  ["Danger: control of the dance", { good: "You only stumble.", bad: "Into the fountain." }],
];

export const waltzRoll = (faces: Face[]): Game => after(FIRST_HOUR, roll(faces), ...assignMoves());

/** Three stakes with their dice. A tapped one takes the best die. */
export function WaltzStakes({ desk }: { desk: DemoDesk<Game, Move> }) {
  const { dice = [], placed = [] } = desk.game.roll ?? {};
  const [best = 0] = ranked(dice);
  const tones = verdicts(desk.game);
  return (
    <div class={styles.root}>
      {STAKES.map(([label, texts], stake) => {
        const [face, tone = "bad"] = [faceOn(dice, placed[stake]), tones[stake]];
        return (
          <DieSlot
            bare
            label={label}
            face={face}
            result={texts[tone]}
            tone={tone}
            spot={SPOTS.stake(stake)}
            rolled={desk.restarts}
            picked={placed[stake] === best}
            onClick={() => desk.act({ type: "place", stake, die: best })}
          />
        );
      })}
    </div>
  );
}
