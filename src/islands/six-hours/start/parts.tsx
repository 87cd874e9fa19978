// What the played scene and its told version both show.
import type { Attempt, StartScript } from "#data/six-hours/start.data.ts";
import { DieSlot } from "#islands/kit/dice/DieSlot.tsx";
import type { Face } from "#rules/dice.ts";
import { readStake } from "#rules/six-hours/stakes.ts";
import styles from "./Start.module.css";

/** The dice are fixed, so that exactly one stake goes wrong. */
export const LOADED_DICE: Face[] = [6, 5, 2];
const PLAIN_STAKE = { text: "", row: null, onGoalBands: false, held: false };

/** Each stake's die and result, once the bad die has been put on `failing`. */
export function resultsOf({ stakes }: Attempt, failing: number) {
  const faces = LOADED_DICE.slice(0, -1);
  faces.splice(failing, 0, ...LOADED_DICE.slice(-1));
  return stakes.map((stake, place) => {
    const face = faces[place] as Face;
    const { verdict } = readStake(PLAIN_STAKE, place, face);
    return { face, verdict, text: verdict === "good" ? stake.good : stake.bad };
  });
}

interface StakesProps {
  script: StartScript;
  attempt: Attempt;
  onPick?(stake: number): void;
}

export const Stakes = ({ script, attempt, onPick }: StakesProps) => (
  <div class={styles.stakes}>
    {attempt.stakes.map(({ label }, place) => (
      <DieSlot
        bare={!onPick}
        waiting={!!onPick}
        label={place ? script.risk.fear : script.risk.want}
        result={label}
        onClick={onPick && (() => onPick(place))}
      />
    ))}
  </div>
);

export const Results = ({ attempt, failing }: { attempt: Attempt; failing: number }) => (
  <div class={styles.results}>
    {resultsOf(attempt, failing).map(({ face, verdict, text }) => (
      <DieSlot bare face={face} tone={verdict} result={text} />
    ))}
  </div>
);

export interface StartProps {
  script: StartScript;
  /** Where each answer to the last question leads. */
  links: { alone: string; friends: string };
}

export const Doors = ({ script: { end }, links }: StartProps) => (
  <>
    <p class={styles.ask}>{end.ask}</p>
    <div class={styles.doors}>
      <a href={links.alone} data-world="six-hours" data-theme="dark">
        <b>{end.alone.label}</b> {end.alone.text}
      </a>
      <a href={links.friends} data-world="sea" data-theme="dark">
        <b>{end.friends.label}</b> {end.friends.text}
      </a>
    </div>
    <p class={styles.themes}>{end.themes}</p>
  </>
);
