import { voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { otherSide, SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { capitalize, nDice } from "#rules/words.ts";
import { after, FAILED_LEAP, roll, SHOALS, stake } from "./parts/demo-games.ts";
import { PlayerEntryRow, PlayerPool } from "./parts/LabelledDice.tsx";
import { useWhatIf, type Script } from "./parts/use-what-if.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./RelatedEntry.module.css";

/** For each side, a game in which an entry has burned, and the related entry for the other side. */
const BURNS = {
  midnight: { game: FAILED_LEAP, slot: 4, name: "walking on the sky", dice: 2 },
  sea: {
    game: after(SHOALS, stake(4), roll([4, 3, 2])),
    slot: 3,
    name: "stares into the gutters",
    dice: 2,
  },
};
const ENTRY_NAMES = { midnight: "a Reaction", sea: "an Action" };

const INITIAL = { side: "midnight" as Side, pool: "sea" as Side };
function script({ side, pool }: typeof INITIAL): Script {
  const { game, ...entry } = BURNS[side];
  return [game, { type: "relate", pool, ...entry }];
}

export function RelatedEntry() {
  const { desk, game, choices, changeChoices } = useWhatIf(INITIAL, script);
  const { side, pool } = choices;
  const [burn, other] = [BURNS[side], otherSide(side)];
  const { name, dice = 0 } = voyagerOf(game).sheet[other].slots[burn.slot] ?? {};
  return (
    <WorldDemo
      desk={desk}
      world={side}
      question="Go back to the moment when Wren’s entry burned. What did it leave in her other self?"
      outcome={{
        headline: `It returns as ${ENTRY_NAMES[other]}.`,
        note: `“${capitalize(name ?? "")}” goes on the other list, with ${nDice(dice)} from her ${SETTINGS[pool].label} pool. She stays ${SETTINGS[side].at}.`,
        tone: "good",
      }}
      staticNote="Her other pool could have paid just as well."
      hint="Tap a pool to pay."
      button={{
        label: `Burn ${ENTRY_NAMES[other]}`,
        onClick: () => changeChoices({ side: other }),
      }}
    >
      <div class={styles.root}>
        {SIDES.map((world) => (
          <div data-world={world} data-theme="dark">
            <PlayerEntryRow
              key={side}
              game={game}
              side={world}
              slot={world === side ? game.situation.slot : burn.slot}
              burning={choices !== INITIAL}
            />
            <button
              type="button"
              aria-pressed={world === pool}
              onClick={() => changeChoices({ pool: world })}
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
