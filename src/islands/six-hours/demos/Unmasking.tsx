import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import type { Face } from "#rules/dice.ts";
import { capitalize } from "#rules/words.ts";
import { rollDie } from "#state/random.ts";
import { after, CAPTAIN, FIRST_HOUR, ILARIA, useSixHoursDemo, VASCO } from "./parts/demo-games.ts";
import { GuestButton } from "./parts/GuestButton.tsx";
import styles from "./Unmasking.module.css";

const SUITORS = [VASCO, ILARIA, CAPTAIN];
type Suitor = (typeof SUITORS)[number];

const FIRST = { suspect: CAPTAIN as Suitor, face: 3 as Face };
const OPENING = after(FIRST_HOUR, { type: "unmask", ...FIRST });
/** The first roll is scripted to match the demo's text. Later rolls are random. */
const SCRIPTED_FACE: Face = 2;

export function Unmasking() {
  const desk = useSixHoursDemo(OPENING);
  const [last, setLast] = useState(FIRST);
  const { rival } = desk.game;

  function unmask(suspect: Suitor, from = desk.game) {
    const attempt = {
      suspect,
      face: last === FIRST && from === OPENING ? SCRIPTED_FACE : rollDie(),
    };
    if (desk.restartFrom(from, { type: "unmask", ...attempt }).ok) setLast(attempt);
  }
  const name = capitalize(last.suspect.name);
  const twist = rival?.isLover ? "Yes, even the Lover." : "Nobody was, until that die fell.";
  return (
    <Demo
      desk={desk}
      world="six-hours"
      question="Earlier that night, before you knew. Three lovers would lead you, blindfold, into the garden maze. Whose hand do you take?"
      staticText="You go with the Captain and roll a 3: his mask holds. Later you go with Vasco and roll a 2. So Vasco is the Rival, and always was, and he leaves you bleeding among the hedges."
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
      button={{ label: "Another night", onClick: () => unmask(last.suspect, FIRST_HOUR) }}
    >
      <div class={styles.root}>
        {SUITORS.map((suitor) => (
          <GuestButton
            guest={suitor}
            picked={suitor === last.suspect}
            unmasked={!!rival && suitor === last.suspect}
            onClick={() => unmask(suitor)}
          />
        ))}
      </div>
      <Dice faces={[last.face]} size="l" rolled={desk.restarts} />
    </Demo>
  );
}
