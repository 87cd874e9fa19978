import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { Token } from "#islands/kit/Token.tsx";
import type { Face } from "#rules/dice.ts";
import { STAKES } from "#rules/six-hours/roll-tables.ts";
import type { Reroll } from "#rules/six-hours/stakes.ts";
import { rollDice, rollDie } from "#state/random.ts";
import { after, eventsOfMove, FIRST_HOUR, FOX, NO_MOVES, roll } from "./parts/demo-games.ts";
import { DiscardedDie } from "./parts/DiscardedDie.tsx";
import styles from "./HinderAndHelp.module.css";

const TRAITS = { hinder: FOX.flaw, help: FOX.quality };
const OPENING = { faces: [6, 4, 3] as Face[], hinder: 1 as Face, help: 2 as Face };

/** The dice after each of the two rerolls, and what that reroll did if it applies. */
function rerollsOf(dice: typeof OPENING, on: Record<Reroll, boolean>) {
  const plan = { hinder: on.hinder ? TRAITS.hinder : "", help: on.help ? TRAITS.help : "" };
  let game = after(FIRST_HOUR, roll(dice.faces, plan));
  return (["hinder", "help"] as const).map((kind) => {
    const move = { type: "reroll", face: dice[kind] } as const;
    const [reroll] = on[kind] ? eventsOfMove(game, move, "reroll") : [];
    if (reroll) game = after(game, move);
    return { kind, reroll, faces: game.roll?.dice ?? [] };
  });
}

export function HinderAndHelp() {
  const [dice, setDice] = useState(OPENING);
  const [on, setOn] = useState({ hinder: true, help: false });
  const rerolls = rerollsOf(dice, on);
  const sentences = rerolls.flatMap(({ kind, reroll }) => {
    if (!reroll) return [];
    const result = reroll.kept === reroll.old ? `, so the ${reroll.old} stays` : ", which stands";
    return `${TRAITS[kind]} rerolls the ${reroll.old} and gets a ${reroll.face}${result}.`;
  });
  const fresh = () => setDice({ faces: rollDice(STAKES), hinder: rollDie(), help: rollDie() });
  return (
    <Demo
      desk={NO_MOVES}
      question="The cabinet holds a drift of papers to search, and a tray of rubies. You are Greedy. Then again, you are Dashing."
      staticText="You roll 6, 4 and 3, but the rubies slow you down. Greedy rerolls the 6 and gets a 1, which stands. If Dashing helped too, it would come second, and so would reroll that new 1."
      answer={<p>{sentences.join(" ") || "Neither applies, so the dice stay as they fell."}</p>}
      hint="Tap a trait to bring it in or out."
      button={{ label: "Roll again", onClick: fresh }}
    >
      <div class={styles.root} data-size="m">
        <p class="quiet">You roll</p>
        <Dice faces={dice.faces} rolled={dice !== OPENING && dice} />
        <span />
        {rerolls.map(({ kind, reroll, faces }) => (
          <>
            <Token pressed={on[kind]} onClick={() => setOn({ ...on, [kind]: !on[kind] })}>
              {`${TRAITS[kind]} ${kind}s`}
            </Token>
            <Dice
              faces={faces}
              emphasis={(_, at) => (!reroll ? "dim" : at === reroll.die ? "best" : undefined)}
            />
            <DiscardedDie
              face={reroll && (reroll.kept === reroll.old ? reroll.face : reroll.old)}
            />
          </>
        ))}
      </div>
    </Demo>
  );
}
