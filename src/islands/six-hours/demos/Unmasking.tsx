import { useState } from "preact/hooks";
import type { Face } from "../../../rules/dice.ts";
import { capital } from "../../../rules/words.ts";
import { rollDie } from "../../../state/random.ts";
import { Demo } from "../../common/demo/Demo.tsx";
import { Dice } from "../../common/kit/Die.tsx";
import { Verdict } from "../../common/kit/Verdict.tsx";
import { Guest } from "./pieces/Guest.tsx";
import { after, BALL, CAPTAIN, ILARIA, useMoment, VASCO } from "./story.ts";
import "./Unmasking.css";

const SUITORS = [VASCO, ILARIA, CAPTAIN];
type Suitor = (typeof SUITORS)[number];

const FIRST = { suspect: CAPTAIN as Suitor, face: 3 as Face };
const OPENING = after(BALL, { type: "unmask", ...FIRST });
/** The story's next die. Every one after it is rolled. */
const FATED: Face = 2;

export function Unmasking() {
  const scene = useMoment(OPENING);
  const [last, setLast] = useState(FIRST);
  const { rival } = scene.game;

  function follow(suspect: Suitor, from = scene.game) {
    const tryst = { suspect, face: last === FIRST && from === OPENING ? FATED : rollDie() };
    if (scene.recast(from, { type: "unmask", ...tryst }).ok) setLast(tryst);
  }
  const name = capital(last.suspect.name);
  const twist = rival?.isLover ? "Yes, even the Lover." : "Nobody was, until that die fell.";
  return (
    <Demo
      scene={scene}
      world="six-hours"
      asks="The fourth hour. Three lovers would lead you, blindfold, into the garden maze. Whose hand do you take?"
      told="You go with the Captain and roll a 3: his mask holds. Later you go with Vasco and roll a 2. So Vasco is the Rival, and always was, and he leaves you bleeding among the hedges."
      answer={
        rival ? (
          <Verdict
            tone="bad"
            note={`${twist} Now you are hurt.`}
          >{`${name} is the Rival.`}</Verdict>
        ) : (
          <Verdict
            tone="good"
            note={`That does not clear ${last.suspect.name}. Next time, you roll again.`}
          >
            {`On a ${last.face}, the mask holds.`}
          </Verdict>
        )
      }
      hint="Tap a mask to risk it."
      again={{ label: "Another night", onClick: () => follow(last.suspect, BALL) }}
    >
      <div class="unmasking">
        {SUITORS.map((suitor) => (
          <Guest
            guest={suitor}
            picked={suitor === last.suspect}
            unmasked={!!rival && suitor === last.suspect}
            onClick={() => follow(suitor)}
          />
        ))}
      </div>
      <Dice faces={[last.face]} size="l" rolled={scene.takes} />
    </Demo>
  );
}
