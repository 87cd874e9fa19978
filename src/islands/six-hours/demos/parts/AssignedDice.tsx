import { DieButton } from "#islands/kit/dice/Die.tsx";
import type { Game } from "#rules/six-hours/game.ts";
import { rollSpots } from "#rules/six-hours/spots.ts";
import { verdicts, type StakeTexts } from "./demo-games.ts";
import styles from "./AssignedDice.module.css";

interface Props {
  game: Game;
  /** The goal, then the two dangers. */
  stakeTexts: StakeTexts[];
  label: string;
  picked?: number;
  rolled: unknown;
  onPick(die: number): void;
}

/** A roll's dice in a row, each with its result under it. */
export function AssignedDice({ game, stakeTexts, label, picked, rolled, onPick }: Props) {
  if (!game.roll) return null;
  const { dice, placed } = game.roll;
  const [tones, spots] = [verdicts(game), rollSpots(game.roll)];
  return (
    <div class={styles.root}>
      {dice.map((face, die) => {
        const stake = placed.indexOf(die);
        const tone = tones[stake];
        return (
          <div>
            <DieButton
              label={label}
              face={face}
              picked={die === picked}
              spot={spots[die]}
              rolled={rolled}
              onClick={() => onPick(die)}
            />
            <small>{tone ? (stake ? "danger" : "goal") : "spare"}</small>{" "}
            <b data-tone={tone}>{tone ? stakeTexts[stake]?.[tone] : "for midnight"}</b>
          </div>
        );
      })}
    </div>
  );
}
