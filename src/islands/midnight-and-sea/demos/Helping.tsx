import { Dice } from "#islands/kit/dice/Die.tsx";
import { sum, type Face } from "#rules/dice.ts";
import { playerAt, type Helper } from "#rules/midnight-and-sea/game.ts";
import { helperCost } from "#rules/midnight-and-sea/moves/helping.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { joinWithAnd, nDice } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { after, edited, GATE, JUNO, MARROW, roll, stake, WREN } from "./parts/demo-games.ts";
import { LabelledDice, PlayerPool } from "./parts/LabelledDice.tsx";
import { describeRoll } from "./parts/outcome.ts";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import worldDemoStyles from "./parts/WorldDemo.module.css";
import styles from "./Helping.module.css";

const START = edited(after(GATE, stake(3)), (_, game) => {
  game.switches.helping = true;
  playerAt(game, JUNO).setting = "sea";
});
/** Each friend, and the line that they would help with. */
const FRIENDS = [
  { seat: MARROW, slot: 2 },
  { seat: JUNO, slot: 4 },
];
const STANCES = [
  ["asset", "for her"],
  [null, "away"],
  ["liability", "against her"],
] as const;

const OPENING = {
  roles: { [MARROW]: "asset", [JUNO]: null } as Record<number, Helper["role"] | null>,
  dice: { [WREN]: [3, 2], [MARROW]: [5, 2], [JUNO]: [6, 3] } as Record<number, Face[]>,
};
function script({ roles, dice }: typeof OPENING): Script {
  const calls = FRIENDS.flatMap((friend): Move[] => {
    const role = roles[friend.seat];
    return role ? [{ type: "helper", ...friend, role, selfPaid: false, fromSea: 0 }] : [];
  });
  const rolling = [WREN, MARROW, JUNO].filter((seat) => seat === WREN || roles[seat] === "asset");
  return [START, ...calls, roll(rolling.flatMap((seat) => dice[seat] ?? []))];
}

export function Helping() {
  const { desk, game, choices, suppose, rethrow, throws } = useWhatIf(OPENING, script);
  const { faces, stake: staked, won, headline, tone, mood } = describeRoll(game);
  const { helpers, shares } = game.situation;
  const cost = sum(helpers.map(({ seat }) => helperCost(START, seat)));
  const paid = cost ? `Wren pays ${nDice(cost)} for company.` : "Wren stands alone.";
  const split = joinWithAnd(
    shares.map(({ seat, dice }) => `${dice} to ${playerAt(game, seat).name}`),
  );
  const fresh = () =>
    Object.fromEntries(
      Object.entries(choices.dice).map(([seat, { length }]) => [seat, rollDice(length)]),
    );
  return (
    <WorldDemo
      desk={desk}
      asks="Wind the night back to that gate. Whom does Wren call, and whose side are they on?"
      outcome={{
        headline,
        note: `${paid} ${won ? `The stake goes ${split}.` : "Her entry burns, and nobody else’s."}`,
        tone,
      }}
      untapped="Had Marrow come against her, his dice would have raised the stake instead."
      hint="Move Juno or Marrow."
      again={{ label: "Roll again", onClick: () => rethrow({ dice: fresh() }) }}
    >
      {FRIENDS.map(({ seat }) => {
        const { name, setting } = playerAt(START, seat);
        return (
          <fieldset class={styles.root} data-world={setting} data-theme="dark">
            <legend>{`${name}, ${SETTINGS[setting].at}, costs ${nDice(helperCost(START, seat))}`}</legend>
            {STANCES.map(([role, words]) => (
              <button
                type="button"
                aria-label={`${name} ${words}`}
                aria-pressed={choices.roles[seat] === role}
                onClick={() => suppose({ roles: { ...choices.roles, [seat]: role } })}
              >
                {words}
              </button>
            ))}
          </fieldset>
        );
      })}
      <Dice faces={faces} size="m" label="Wren’s dice" mood={mood} rolled={throws} />
      <div class={worldDemoStyles.row}>
        <PlayerPool game={game} before={START} />
        <LabelledDice
          label={`Stake ${staked}`}
          count={staked}
          gained={staked - START.situation.stake}
        />
      </div>
    </WorldDemo>
  );
}
