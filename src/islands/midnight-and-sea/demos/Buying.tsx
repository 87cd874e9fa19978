import { currentList } from "#rules/midnight-and-sea/game.ts";
import { nDice } from "#rules/words.ts";
import { edited, NEXT_TURN, WHISTLE, WREN } from "./parts/demo-games.ts";
import { PlayerEntryRow, PlayerPool } from "./parts/LabelledDice.tsx";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./Buying.module.css";

const IDEAS = [WHISTLE.name, "runs for the rooftops", "hides in a crowd", "turning to foam"];
const START = edited(NEXT_TURN, (wren) => (wren.sheet.midnight.pool = 4));

const INITIAL = { name: WHISTLE.name as string, dice: 2 };
const script = (entry: typeof INITIAL): Script => [
  START,
  { type: "buy", seat: WREN, ...WHISTLE, ...entry },
];

export function Buying() {
  const { desk, game, choices, changeChoices } = useWhatIf(INITIAL, script);
  const { slots, pool } = currentList(game);
  const { name, dice = 0 } = slots[WHISTLE.slot] ?? {};
  return (
    <WorldDemo
      desk={desk}
      question="The rooftops are ash, and their line is open. What will Wren do now when she is scared?"
      outcome={{
        headline: "She has changed.",
        note: `Now she ${name}, with ${nDice(dice)}. That leaves ${pool || "none"} in her Midnight pool.`,
        tone: "good",
      }}
      staticNote="She could not have written “runs for the rooftops” again, at any price."
      hint="Tap a scrap to write it, or the entry to add a die."
      button={{ label: "Start again", onClick: () => changeChoices(INITIAL) }}
    >
      <div class={styles.root} role="group" aria-label="What to write">
        {IDEAS.map((idea) => (
          <button
            type="button"
            aria-pressed={idea === choices.name}
            data-world="midnight"
            data-theme={idea === choices.name ? "dark" : "light"}
            onClick={() => changeChoices({ name: idea })}
          >
            {idea}
          </button>
        ))}
      </div>
      <PlayerEntryRow
        game={game}
        slot={WHISTLE.slot}
        repeat
        onClick={() => changeChoices({ dice: dice + 1 })}
      />
      <PlayerPool game={game} before={START} />
    </WorldDemo>
  );
}
