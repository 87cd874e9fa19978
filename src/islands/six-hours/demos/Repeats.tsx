import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { Dice, Die } from "#islands/kit/dice/Die.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { FACES, lookUp, type Face } from "#rules/dice.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { EVENTS, HOURS } from "#rules/six-hours/tables.ts";
import { drawFrom, rollDie } from "#state/random.ts";
import { after, BEFORE_FIRST_HOUR, END_HOUR_MOVES, useSixHoursDemo } from "./parts/demo-games.ts";
import styles from "./Repeats.module.css";

const except = (...taken: Face[]) => FACES.filter((face) => !taken.includes(face));
const opens = (face: Face): Move => ({ type: "roll-event", face });

/** Two hours are played, and the third opens on the first one's number. */
const thirdHour = (first: Face, second: Face) =>
  after(
    BEFORE_FIRST_HOUR,
    opens(first),
    ...END_HOUR_MOVES,
    opens(second),
    ...END_HOUR_MOVES,
    opens(first),
  );

const OPENING = thirdHour(6, 5);
const CHOSEN = after(OPENING, { type: "pick-event", event: 3 });

export function Repeats() {
  const [start, setStart] = useState(OPENING);
  const desk = useSixHoursDemo(CHOSEN);
  const { crossed } = desk.game;
  const [repeat, event, cross] = [start.event, desk.game.event, crossed.at(-1)] as [
    Face,
    Face,
    Face,
  ];
  const again = event === repeat;

  const choose = (playAgain: boolean, face: Face) =>
    desk.restartFrom(start, { type: "pick-event", event: playAgain ? repeat : face, cross: face });

  function fresh() {
    const first = rollDie();
    const next = thirdHour(first, drawFrom(except(first)));
    setStart(next);
    desk.restartFrom(next, { type: "pick-event", event: drawFrom(except(...next.crossed)) });
  }
  const note = again ? `Even so, “${lookUp(EVENTS, cross)}” goes` : "It crosses itself off";
  return (
    <Demo
      desk={desk}
      question="Suppose that the third hour comes, and the die repeats itself. The same again, or something new?"
      staticText="The die offers a second dance. You pick a whisper in your ear instead, and cross that off. Had you danced again, you would still have crossed off a new event."
      answer={
        <Verdict
          note={`${note}. That makes ${crossed.length} crosses, and ${HOURS} bring midnight.`}
        >
          {`Someone ${lookUp(EVENTS, event)}.`}
        </Verdict>
      }
      hint="Tap an event to cross it off."
      button={{ label: "Another night", onClick: fresh }}
    >
      <div class={styles.choice}>
        <Dice label="The event die" faces={[repeat]} size="m" rolled={start !== OPENING && start} />
        <Token pressed={again} onClick={() => choose(true, cross)}>
          Once more
        </Token>
        <Token pressed={!again} onClick={() => choose(false, cross)}>
          Pick another
        </Token>
      </div>
      <div class={styles.card}>
        <TokenGroup legend="Someone…">
          {FACES.map((face) => (
            <Token
              spent={crossed.includes(face)}
              pressed={face === cross}
              onClick={() => (face === repeat ? choose(true, cross) : choose(again, face))}
            >
              <Die face={face} size="s" />
              {lookUp(EVENTS, face)}
            </Token>
          ))}
        </TokenGroup>
      </div>
    </Demo>
  );
}
