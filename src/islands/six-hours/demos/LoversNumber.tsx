import { Demo } from "#islands/demo/Demo.tsx";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { Token } from "#islands/kit/Token.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { FACES, range } from "#rules/dice.ts";
import { HOURS } from "#rules/six-hours/tables.ts";
import { Mask } from "../character/Mask.tsx";
import { Clock } from "../play/Clock.tsx";
import {
  after,
  FIRST_HOUR,
  FOX,
  ILARIA,
  loverActs,
  nextHour,
  useSixHoursDemo,
} from "./parts/demo-games.ts";
import styles from "./LoversNumber.module.css";

/** As many floor tiles as fit between the two of you. */
const TILES = 9;

const SECOND_HOUR = after(FIRST_HOUR, ...nextHour(FIRST_HOUR));
const OPENING = after(SECOND_HOUR, ...nextHour(SECOND_HOUR), { type: "disappoint" });

export function LoversNumber() {
  const desk = useSixHoursDemo(OPENING);
  const { game } = desk;
  const serving = FACES.filter((face) => loverActs(game, true, face)?.benefits === "hero");
  const note = serving.length
    ? `Her acts serve you on ${serving.length} of the die’s ${FACES.length} faces.`
    : "By our ruling no die can reach that, so whatever she does serves the Rival.";
  return (
    <Demo
      desk={desk}
      world="six-hours"
      question="Ilaria whispered: meet me under the telescope. You came late, and she noticed. Can you mend it?"
      staticText="Your lateness raises her Number from 6 to 7. Name her comet correctly and it falls to 6 again, but a second compliment must wait for the next hour."
      answer={<Verdict note={note}>{`Her Number is ${game.number}.`}</Verdict>}
      hint="Try each of them twice."
      button={
        game.hour < HOURS
          ? { label: "Next hour", onClick: () => desk.actAll(nextHour(game)) }
          : { label: "Start again", onClick: () => desk.replay() }
      }
    >
      <div class={styles.root} aria-hidden="true">
        <Mask name={FOX.mask} />
        {range(1, TILES).map((tile) => (
          <span data-between={tile <= game.number || undefined} />
        ))}
        <Mask name={ILARIA.mask} />
      </div>
      <div class={styles.row}>
        <Clock hour={game.hour} />
        <span aria-hidden="true">
          <Dice faces={FACES} emphasis={(face) => (serving.includes(face) ? "best" : "dim")} />
        </span>
      </div>
      <div class={styles.row}>
        <Token
          repeat
          refused={!desk.check({ type: "impress" }).ok}
          onClick={() => desk.act({ type: "impress" })}
        >
          Impress her
        </Token>
        <Token repeat onClick={() => desk.act({ type: "disappoint" })}>
          Disappoint her
        </Token>
      </div>
    </Demo>
  );
}
