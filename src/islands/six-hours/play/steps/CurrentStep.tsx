import { Board, Dock } from "#islands/stage/Board.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { stepOf } from "#rules/six-hours/game.ts";
import { stillToWin } from "#rules/six-hours/moves/gift.ts";
import { STEPS } from "#rules/six-hours/play.ts";
import { UNMASKS } from "#rules/six-hours/tables.ts";
import { Mask } from "../../character/Mask.tsx";
import { RevealButton, SuspectPicker, UnmaskRoll } from "../cast/SuspectPicker.tsx";
import { GiftBoard } from "../gift/GiftBoard.tsx";
import type { StepProps, StoryDeskProps } from "../props.ts";
import { AssignDice } from "../roll/AssignDice.tsx";
import { RefreshInvocation } from "../roll/RefreshInvocation.tsx";
import { Thwart } from "../roll/Thwart.tsx";
import { StepLinks } from "../StepLinks.tsx";
import { RivalsGain } from "./Announcement.tsx";
import { EndedStep } from "./EndedStep.tsx";
import { EventStep } from "./EventStep.tsx";
import { SceneDock } from "./SceneDock.tsx";
import { HourHeading, StepHeading } from "./StepHeading.tsx";

type Props = StoryDeskProps & StepProps;

function SuspectStep({ desk, children, step }: Props & { step: "unmask" | "reveal" }) {
  const title = step === "unmask" ? "In whose power?" : "Who is the Rival?";
  return (
    <>
      <Board label={title}>
        <StepHeading picture={<Mask name="" unknown />} title={title}>
          <p>{STEPS[step].asks()}</p>
          {step === "unmask" && <p>{`On a ${UNMASKS} or less, that lover is the Rival.`}</p>}
        </StepHeading>
        <SuspectPicker desk={desk} />
        {children}
        <StepLinks>
          <RuleLink gameId={desk.gameId} rule={STEPS[step].rule} />
        </StepLinks>
      </Board>
      <Dock>
        {step === "unmask" ? <UnmaskRoll desk={desk} /> : <RevealButton desk={desk} primary />}
      </Dock>
    </>
  );
}

/** An Invocation comes back as the hour turns, or for a danger failed by choice. */
const RefreshStep = ({ desk, children }: Props) => (
  <RefreshInvocation
    desk={desk}
    heading={
      desk.game.phase === "event" ? (
        <HourHeading desk={desk}>
          <RivalsGain desk={desk} />
        </HourHeading>
      ) : (
        <StepHeading picture={<Mask name={desk.game.hero.mask} />} title="You chose to fail">
          <p>That earns an Invocation.</p>
        </StepHeading>
      )
    }
  >
    {children}
  </RefreshInvocation>
);

const GiftStep = ({ desk, children }: Props) => (
  <GiftBoard
    desk={desk}
    endButton={
      <MoveButton
        desk={desk}
        class={stillToWin(desk.game) ? undefined : "primary"}
        move={{ type: "end" }}
      >
        Let it end so
      </MoveButton>
    }
  >
    {children}
  </GiftBoard>
);

/** The current step's board and dock. A scene has only a dock, under the stage's `JournalBoard`. */
export function CurrentStep(props: Props) {
  const { game } = props.desk;
  const step = stepOf(game);
  if (game.roll) return <AssignDice roll={game.roll} {...props} />;
  if (step === "unmask" || step === "reveal")
    return <SuspectStep key={step} step={step} {...props} />;
  if (step === "event") return <EventStep {...props} />;
  if (step === "thwart") return <Thwart {...props} />;
  if (step === "refresh") return <RefreshStep {...props} />;
  if (step === "gift") return <GiftStep {...props} />;
  return step === "ended" ? <EndedStep {...props} /> : <SceneDock desk={props.desk} />;
}
