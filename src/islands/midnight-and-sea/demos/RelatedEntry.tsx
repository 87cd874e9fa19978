import { voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { otherSide, SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { capitalize, nDice } from "#rules/words.ts";
import { after, FALLEN, roll, SHOALS, stake } from "./parts/demo-games.ts";
import { PlayerEntryRow, PlayerPool } from "./parts/LabelledDice.tsx";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./RelatedEntry.module.css";

/** A burn in each world, and what washes up in the other. */
const BURNS = {
  midnight: { game: FALLEN, slot: 4, name: "walking on the sky", dice: 2 },
  sea: {
    game: after(SHOALS, stake(4), roll([4, 3, 2])),
    slot: 3,
    name: "stares into the gutters",
    dice: 2,
  },
};
const ARTICLED = { midnight: "a Reaction", sea: "an Action" };

const OPENING = { side: "midnight" as Side, pool: "sea" as Side };
function script({ side, pool }: typeof OPENING): Script {
  const { game, ...entry } = BURNS[side];
  return [game, { type: "relate", pool, ...entry }];
}

export function RelatedEntry() {
  const { desk, game, choices, suppose } = useWhatIf(OPENING, script);
  const { side, pool } = choices;
  const [burn, other] = [BURNS[side], otherSide(side)];
  const { name, dice = 0 } = voyagerOf(game).sheet[other].slots[burn.slot] ?? {};
  return (
    <WorldDemo
      desk={desk}
      world={side}
      asks="Go back to the moment when Wren’s entry burned. What did it leave in her other self?"
      outcome={{
        headline: `It returns as ${ARTICLED[other]}.`,
        note: `“${capitalize(name ?? "")}” goes on the other list, with ${nDice(dice)} from her ${SETTINGS[pool].label} pool. She stays ${SETTINGS[side].at}.`,
        tone: "good",
      }}
      untapped="Her other pool could have paid just as well."
      hint="Tap a pool to pay."
      again={{ label: `Burn ${ARTICLED[other]}`, onClick: () => suppose({ side: other }) }}
    >
      <div class={styles.root}>
        {SIDES.map((world) => (
          <div data-world={world} data-theme="dark">
            <PlayerEntryRow
              key={side}
              game={game}
              side={world}
              slot={world === side ? game.situation.slot : burn.slot}
              burning={choices !== OPENING}
            />
            <button
              type="button"
              aria-pressed={world === pool}
              onClick={() => suppose({ pool: world })}
            >
              <PlayerPool game={game} before={burn.game} side={world} />
              <small aria-hidden="true">{world === pool ? "pays" : ""}</small>
            </button>
          </div>
        ))}
      </div>
    </WorldDemo>
  );
}
