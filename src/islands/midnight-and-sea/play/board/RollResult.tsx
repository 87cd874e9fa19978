import { Dice } from "#islands/kit/dice/Die.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { beats, readRoll, type Rolled } from "#rules/midnight-and-sea/attempt.ts";
import { currentList, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { nDice } from "#rules/words.ts";
import type { DeskProps } from "./step-context.ts";
import { Headline } from "./step-parts.tsx";
import styles from "./RollResult.module.css";

/** The entry that the Voyager chose, in large type. */
export function ChosenEntry({ game }: { game: Game }) {
  const { slot, rolled } = game.situation;
  const entry = rolled?.entry ?? currentList(game).slots[slot]?.name;
  return (
    <Headline lead={SETTINGS[voyagerOf(game).setting].choices[slot]}>
      {entry ?? "a blank line"}
    </Headline>
  );
}

interface Props extends DeskProps {
  rolled: Rolled;
  side: Side;
}

/** The rolled dice. They are animated only right after the roll. */
export function RolledDice({ desk, rolled: { faces, stake }, side }: Props) {
  const thrown = desk.events.some(({ type }) => type === "attempt") && desk.events;
  function emphasis(face: number, at: number) {
    if (beats(face, stake)) return "best";
    // The highest die decides even a failure, and a bonus die pays either way.
    return at === 0 || face === SETTINGS[side].bonusFace ? undefined : "dim";
  }
  return (
    <div class={styles.dice} data-many={faces.length > 4 || undefined}>
      <Dice label="Rolled" faces={faces} sorted size="xl" rolled={thrown} emphasis={emphasis} />
    </div>
  );
}

/** The latest roll, and what came of it. Older saves did not store the faces. */
export function RollResult({ desk }: DeskProps) {
  const { phase, situation } = desk.game;
  const { sheet, setting } = voyagerOf(desk.game);
  const { rolled } = situation;
  const won = phase !== "failed";
  const success = `It goes ${sheet.name}'s way.`;
  if (!rolled)
    return <Verdict tone={won ? "mixed" : "bad"}>{won ? success : "The attempt fails."}</Verdict>;

  const { highest, bonus } = readRoll(rolled.faces, rolled.stake, setting);
  const { bonusFace, label } = SETTINGS[setting];
  return (
    <>
      <RolledDice desk={desk} rolled={rolled} side={setting} />
      <Verdict
        tone={won ? "mixed" : "bad"}
        note={
          bonus ? `Each ${bonusFace} pays: the ${label} pool gains ${nDice(bonus)}.` : undefined
        }
      >
        {won
          ? `A ${highest} beats ${rolled.stake}. ${success}`
          : `A ${highest} does not beat ${rolled.stake}. It burns.`}
      </Verdict>
    </>
  );
}
