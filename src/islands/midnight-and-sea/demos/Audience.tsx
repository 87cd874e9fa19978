import { DiceHeap } from "#islands/kit/dice/DiceHeap.tsx";
import { Token } from "#islands/kit/Token.tsx";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import {
  RECEIVERS,
  seatOfReceiver,
  type Receiver,
} from "#rules/midnight-and-sea/moves/audience.ts";
import { capitalize, nDice } from "#rules/words.ts";
import { after, edited, GATE, JUNO, MARROW, roll, stake } from "./parts/demo-games.ts";
import { LabelledDice } from "./parts/LabelledDice.tsx";
import { toggled, useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./Audience.module.css";

const START = after(
  edited(GATE, (_, game) => {
    game.switches.audience = true;
    game.kitty = 3;
  }),
  stake(2),
  roll([2, 2]),
  { type: "give-up" },
);

/** The seats that award a die to each receiver. */
const INITIAL: Record<Receiver, number[]> = { navigator: [], voyager: [MARROW] };
function script(givers: typeof INITIAL): Script {
  const given = START.waiting.map((seat) => ({
    seat,
    navigator: givers.navigator.includes(seat) ? ("midnight" as const) : null,
    voyager: givers.voyager.includes(seat) ? ("midnight" as const) : null,
  }));
  return [START, { type: "awards", given }];
}

export function Audience() {
  const { desk, game, choices, changeChoices } = useWhatIf(INITIAL, script);
  const given = START.kitty - game.kitty;
  const continues = {
    headline: given ? "Applause." : "Silence.",
    note: `${given ? `${nDice(given)} given` : "Nothing is owed"}, though she failed. The kitty has ${nDice(game.kitty)} left for the rest of the night.`,
  };
  const ended = {
    headline: "They bring the house down.",
    note: "That was the kitty’s last die, so the applause has ended the game.",
    tone: "mixed" as const,
  };
  return (
    <WorldDemo
      desk={desk}
      question="This time Wren fails, and weeps as Osei describes the train pulling out. Marrow and Juno only watched. Who has earned a die?"
      outcome={game.phase === "epilogue" ? ended : continues}
      staticNote="Each could give to both, until the kitty is empty and the game ends."
      hint="Tap to throw a die, or to take it back."
    >
      <div class={styles.root}>
        <DiceHeap count={game.kitty} most={START.kitty} label="Kitty" spot={SPOT.kitty} />
        {RECEIVERS.map((receiver) => {
          const seat = seatOfReceiver(START, receiver);
          const { name, sheet } = playerAt(game, seat);
          const gained = sheet.midnight.pool - playerAt(START, seat).sheet.midnight.pool;
          return (
            <div>
              <b>{name}</b>
              <LabelledDice
                label={capitalize(receiver)}
                count={gained}
                spot={SPOT.pool(seat, "midnight")}
              />
              {[MARROW, JUNO].map((giver) => (
                <Token
                  label={`From ${playerAt(game, giver).name} to ${name}`}
                  pressed={choices[receiver].includes(giver)}
                  onClick={() => changeChoices({ [receiver]: toggled(choices[receiver], giver) })}
                >
                  {`From ${playerAt(game, giver).name}`}
                </Token>
              ))}
            </div>
          );
        })}
      </div>
    </WorldDemo>
  );
}
