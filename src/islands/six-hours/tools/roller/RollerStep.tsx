import { LogLines } from "#islands/kit/LogLines.tsx";
import { DockRow } from "#islands/stage/Board.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { NOBODY } from "#rules/six-hours/cast.ts";
import { stepOf, type Game } from "#rules/six-hours/game.ts";
import { STEPS, type Move } from "#rules/six-hours/play.ts";
import type { PracticeDesk } from "#state/practice/practice-desk.ts";
import { practice } from "#state/six-hours/practice/store.ts";
import { AssignDice } from "../../play/roll/AssignDice.tsx";
import { RefreshInvocation } from "../../play/roll/RefreshInvocation.tsx";
import { RollForm } from "../../play/roll/RollForm.tsx";
import { Thwart } from "../../play/roll/Thwart.tsx";
import styles from "./RollerStep.module.css";

/** The practice Rival always fails, so that turning the hour needs no die. */
const TURN_THE_HOUR: Move[] = [
  { type: "rival-acts", act: 1, succeeds: false },
  { type: "end-hour", faces: [] },
];
const A_LOVER = { ...NOBODY, isLover: false };

interface Props {
  desk: PracticeDesk<Game, Move>;
  basic?: boolean;
}

/** What the practice table waits for: a roll, its dice, or something that the roll has earned. */
export function RollerStep({ desk, basic }: Props) {
  const { game, said: lines } = desk;
  const step = stepOf(game);
  // The last move's lines are stored, and are shown until the reader asks for another roll.
  const dismiss = () => practice.update((now) => ({ ...now, said: [] }));
  const turnTheHour = (
    <button type="button" onClick={() => desk.actAll(TURN_THE_HOUR)}>
      Turn the hour
    </button>
  );

  function controls() {
    if (game.roll) return <AssignDice desk={desk} roll={game.roll} />;
    if (step === "thwart") return <Thwart desk={desk} />;
    if (step === "refresh") return <RefreshInvocation desk={desk} />;
    if (step === "unmask")
      return (
        <RollButton
          desk={desk}
          form="unmask"
          count={1}
          label="Roll to unmask"
          move={([face]) => ({ type: "unmask", suspect: A_LOVER, face })}
        >
          <p>{STEPS.unmask.asks()}</p>
        </RollButton>
      );
    if (!lines.length)
      return (
        <>
          <RollForm desk={desk} basic={basic} />
          {!basic && game.progressPlayed > 0 && turnTheHour}
        </>
      );
    return (
      <DockRow>
        {!basic && turnTheHour}
        <button type="button" class="primary" onClick={dismiss}>
          Another roll
        </button>
      </DockRow>
    );
  }
  return (
    <>
      <div class={game.roll || !lines.length ? "sr-only" : styles.root} role="status">
        <LogLines lines={lines} />
      </div>
      {controls()}
    </>
  );
}
