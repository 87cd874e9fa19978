import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import type { Face } from "#rules/dice.ts";
import { rollDie } from "#state/random.ts";
import { Mask } from "../character/Mask.tsx";
import { after, FIRST_HOUR, FOX, ILARIA, loverActs, NO_MOVES, VASCO } from "./parts/demo-games.ts";
import { GuestButton } from "./parts/GuestButton.tsx";
import styles from "./LoversAct.module.css";

const SCENE = after(FIRST_HOUR, { type: "impress" });

export function LoversAct() {
  const [lover, setLover] = useState<typeof ILARIA | typeof VASCO>(ILARIA);
  const [{ face, rolls }, setDie] = useState({ face: 4 as Face, rolls: 0 });
  const act = loverActs(SCENE, lover.isLover, face);
  const yours = act?.benefits === "hero";
  return (
    <Demo
      desk={NO_MOVES}
      question="A lover learns who has the letter now, and writes the name down. Whose hand does the note reach?"
      staticText="Ilaria’s Number is down to 5, but the die shows 4, so her note goes astray and the Rival benefits. From Vasco, an ordinary lover, the same 4 would have brought it to you."
      answer={
        <Verdict
          tone={yours ? "good" : "bad"}
          note={`${lover.name} needs ${act?.needs} or more, and the die shows ${face}.`}
        >
          {yours ? "It reaches you." : "It reaches the Rival."}
        </Verdict>
      }
      hint="Same die, other lover?"
      button={{ label: "Roll again", onClick: () => setDie({ face: rollDie(), rolls: rolls + 1 }) }}
    >
      <div class={styles.lovers}>
        <GuestButton
          guest={ILARIA}
          note={`Number ${SCENE.number}`}
          picked={lover === ILARIA}
          onClick={() => setLover(ILARIA)}
        />
        <Dice faces={[face]} size="l" rolled={rolls} />
        <GuestButton
          guest={VASCO}
          note="just a lover"
          picked={lover === VASCO}
          onClick={() => setLover(VASCO)}
        />
      </div>
      <div class={styles.note} data-to={act?.benefits} aria-hidden="true">
        <p>
          <Mask name={FOX.mask} />
          You
        </p>
        <div>
          <svg viewBox="0 0 48 32">
            <path d="M1 1h46v30H1zM1 1l23 17L47 1" />
            <circle cx="24" cy="18" r="5" />
          </svg>
        </div>
        <p>
          <Mask name="" unknown />
          The Rival
        </p>
      </div>
    </Demo>
  );
}
