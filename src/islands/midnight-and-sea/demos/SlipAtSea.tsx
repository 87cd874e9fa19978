import { playerAt } from "#rules/midnight-and-sea/game.ts";
import { after, AT_SEA, frame, WREN } from "./parts/demo-games.ts";
import type { DemoOutcome } from "./parts/outcome.ts";
import { SentenceEndings } from "./parts/SentenceEndings.tsx";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./SlipAtSea.module.css";

const START = after(AT_SEA, frame("Priestess", "Well of Records"));
const ENDINGS = ["I listen", "Wren listens", "she smiles"] as const;

const INITIAL = { ending: "I listen" as (typeof ENDINGS)[number] };
const script = ({ ending }: typeof INITIAL): Script =>
  ending === "Wren listens" ? [START, { type: "slip" }] : [START];

const LOST: DemoOutcome = {
  headline: "Wet pavement. Midnight.",
  note: "It costs her no die, only the shell. That situation is over, and she can never go back to it.",
  tone: "bad",
};
const SAFE: Record<string, DemoOutcome> = {
  "I listen": {
    headline: "The SEA holds.",
    note: "That is the first person, so the situation goes on.",
  },
  "she smiles": {
    headline: "That is no slip.",
    note: "This “she” is the Priestess. Only your own character must be “I”.",
  },
};

export function SlipAtSea() {
  const { desk, game, choices, changeChoices } = useWhatIf(INITIAL, script);
  const { setting } = playerAt(game, WREN);
  const lost = !game.situation.items.length;
  return (
    <WorldDemo
      desk={desk}
      world={setting}
      question="At SEA, the Priestess keeps the voice of Wren’s brother in a shell. Speak for Wren:"
      outcome={(!lost && SAFE[choices.ending]) || LOST}
      staticNote={
        lost
          ? ""
          : "Had it been “Wren listens”, she would be back in Midnight at once, with every die but with the shell lost for ever."
      }
      hint="Finish the sentence another way."
    >
      <SentenceEndings
        start="The Priestess holds it out, and…"
        endings={ENDINGS}
        chosen={choices.ending}
        onPick={(ending) => changeChoices({ ending })}
      />
      <svg
        class={styles.root}
        viewBox="0 0 240 100"
        role="img"
        aria-label={lost ? "Only the outline of a shell" : "A shell, with a voice coming out of it"}
        data-lost={lost || undefined}
      >
        <path
          class={styles.body}
          d="M134 50a42 42 0 1 0-44 44q30 2 52-6 8-22-8-38zM134 50q-14 16 8 38M124 66C122 30 78 22 68 46s18 38 28 22-8-24-13-13M92 94l-2-18M62 82l11-13M50 50h17M66 19l11 17M106 12l-6 21M129 33l-14 12"
        />
        <path class={styles.voice} d="M156 56q8 12 2 26" />
        <path class={styles.voice} d="M170 46q13 21 3 44" />
        <path class={styles.voice} d="M184 36q18 30 4 62" />
      </svg>
    </WorldDemo>
  );
}
