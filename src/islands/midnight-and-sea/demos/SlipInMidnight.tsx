import { playerAt } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { after, AFTER_BUYING, frame, untilWrensTurn, WREN } from "./parts/demo-games.ts";
import { PlayerPool } from "./parts/LabelledDice.tsx";
import type { DemoOutcome } from "./parts/outcome.ts";
import { SentenceEndings } from "./parts/SentenceEndings.tsx";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./SlipInMidnight.module.css";

const START = after(AFTER_BUYING, frame("The Wall", "Transit Docs"));
const SLIP: Move = { type: "slip", forfeit: { side: "midnight", slot: null } };
const ENDINGS = ["she jumps", "I jump"] as const;

const INITIAL = { ending: "she jumps" as (typeof ENDINGS)[number], returned: false };
function script({ ending, returned }: typeof INITIAL): Script {
  if (ending === "she jumps") return [START];
  if (!returned) return [START, SLIP];
  return [untilWrensTurn(after(START, SLIP)), { type: "cross", slot: 0 }, { type: "resume" }];
}

const SAFE: DemoOutcome = {
  headline: "The city holds.",
  note: "That is the third person, so the situation goes on.",
};
const SUSPENDED: DemoOutcome = {
  headline: "The street turns to water.",
  note: "One die is gone, and Wren is at SEA. The Wall waits for her, mid-leap.",
  tone: "mixed",
};
const RESUMED: DemoOutcome = {
  headline: "She is still in the air.",
  note: "Turns later she crosses back, and the same situation resumes. The lost die does not return.",
  tone: "mixed",
};

export function SlipInMidnight() {
  const { desk, game, choices, changeChoices } = useWhatIf(INITIAL, script);
  const { setting, suspended } = playerAt(game, WREN);
  const slipped = choices.ending === "I jump";
  const again = {
    label: suspended ? "Come back" : "Slip again",
    onClick: () => changeChoices({ returned: !choices.returned }),
  };
  return (
    <WorldDemo
      desk={desk}
      world={setting}
      question="Back in the city, the last page of the Docs blows over a breach in the Wall. Speak for Wren:"
      outcome={suspended ? SUSPENDED : slipped ? RESUMED : SAFE}
      staticNote={
        slipped
          ? ""
          : "Had it been “I jump”, she would lose a die and drop into the SEA, and the leap would wait for her return."
      }
      hint={slipped ? "The situation is not lost." : "Finish the sentence the other way."}
      button={slipped ? again : undefined}
    >
      <SentenceEndings
        start="The gap is too wide, so…"
        endings={ENDINGS}
        chosen={choices.ending}
        onPick={(ending) => changeChoices({ ending, returned: false })}
      />
      <svg
        class={styles.root}
        viewBox="0 0 300 90"
        preserveAspectRatio="xMidYMax meet"
        role="img"
        aria-label={suspended ? "The leap, frozen under water" : "Wren, in mid-leap"}
        data-suspended={suspended ? "" : undefined}
      >
        <path
          class={styles.wall}
          d="M0 90V52h18v-7h16v7h18v-7h16v7h30l8 14-6 9 10 15zM300 90V58h-18v-7h-16v7h-18v-7h-16v7h-26l-9 12 5 8-12 12z"
        />
        <path class={styles.arc} d="M94 48q56-56 118 6" />
        <path
          class={styles.wren}
          d="M158 7a4.5 4.5 0 1 0 .01 0M155 18l-7 14 12 3 2 11M148 32l-9 7-11-2M154 20l11 3 9-6M154 20l-11-1-6 6M196 8l12 3-3 14-12-3z"
        />
        <path
          class={styles.water}
          d="M0 4q15-7 30 0t30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0 30 0v86H0z"
        />
        <path class={styles.pause} d="M16 16v16M26 16v16" />
      </svg>
      <PlayerPool game={game} before={START} />
    </WorldDemo>
  );
}
