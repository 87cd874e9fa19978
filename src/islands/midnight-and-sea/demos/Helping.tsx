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
import { DemoRow, WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./Helping.module.css";

const START = edited(after(GATE, stake(3)), (_, game) => {
  game.switches.helping = true;
  playerAt(game, JUNO).setting = "sea";
});
/** Each possible helper, and the slot of the entry that they would use. */
const HELPERS = [
  { seat: MARROW, slot: 2 },
  { seat: JUNO, slot: 4 },
];
const ROLES = [
  ["asset", "for her"],
  [null, "away"],
  ["liability", "against her"],
] as const;

const INITIAL = {
  roles: { [MARROW]: "asset", [JUNO]: null } as Record<number, Helper["role"] | null>,
  dice: { [WREN]: [3, 2], [MARROW]: [5, 2], [JUNO]: [6, 3] } as Record<number, Face[]>,
};
function script({ roles, dice }: typeof INITIAL): Script {
  const calls = HELPERS.flatMap((helper): Move[] => {
    const role = roles[helper.seat];
    return role ? [{ type: "helper", ...helper, role, selfPaid: false, fromSea: 0 }] : [];
  });
  const rolling = [WREN, MARROW, JUNO].filter((seat) => seat === WREN || roles[seat] === "asset");
  return [START, ...calls, roll(rolling.flatMap((seat) => dice[seat] ?? []))];
}

export function Helping() {
  const { desk, game, choices, changeChoices, reroll, rollCount } = useWhatIf(INITIAL, script);
  const { faces, stake: staked, won, headline, tone, emphasis } = describeRoll(game);
  const { helpers, shares } = game.situation;
  const cost = sum(helpers.map(({ seat }) => helperCost(START, seat)));
  const paid = cost ? `Wren pays ${nDice(cost)} for company.` : "Wren stands alone.";
  const split = joinWithAnd(
    shares.map(({ seat, dice }) => `${dice} to ${playerAt(game, seat).name}`),
  );
  const newDice = () =>
    Object.fromEntries(
      Object.entries(choices.dice).map(([seat, { length }]) => [seat, rollDice(length)]),
    );
  return (
    <WorldDemo
      desk={desk}
      question="Wind the night back to the gate of the last train. Whom does Wren call, and whose side are they on?"
      outcome={{
        headline,
        note: `${paid} ${won ? `The stake goes ${split}.` : "Her entry burns, and nobody else’s."}`,
        tone,
      }}
      staticNote="Had Marrow come against her, his dice would have raised the stake instead."
      hint="Move Juno or Marrow."
      button={{ label: "Roll again", onClick: () => reroll({ dice: newDice() }) }}
    >
      {HELPERS.map(({ seat }) => {
        const { name, setting } = playerAt(START, seat);
        return (
          <fieldset class={styles.root} data-world={setting} data-theme="dark">
            <legend>{`${name}, ${SETTINGS[setting].at}, costs ${nDice(helperCost(START, seat))}`}</legend>
            {ROLES.map(([role, words]) => (
              <button
                type="button"
                aria-label={`${name} ${words}`}
                aria-pressed={choices.roles[seat] === role}
                onClick={() => changeChoices({ roles: { ...choices.roles, [seat]: role } })}
              >
                {words}
              </button>
            ))}
          </fieldset>
        );
      })}
      <Dice faces={faces} size="m" label="Wren’s dice" emphasis={emphasis} rolled={rollCount} />
      <DemoRow>
        <PlayerPool game={game} before={START} />
        <LabelledDice
          label={`Stake ${staked}`}
          count={staked}
          gained={staked - START.situation.stake}
        />
      </DemoRow>
    </WorldDemo>
  );
}
