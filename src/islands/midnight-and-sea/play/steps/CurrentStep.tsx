import type { FunctionComponent } from "preact";
import { useContext } from "preact/hooks";
import { Coach } from "#islands/stage/Coach.tsx";
import type { Game, Phase } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { awaitedSeats, cueOf } from "#state/midnight-and-sea/cues.ts";
import { tipFor } from "#state/midnight-and-sea/tips.ts";
import { NewEntryDrawers } from "../board/NewEntryDrawers.tsx";
import { SeatSheet } from "../board/SeatSheet.tsx";
import { StepContext, useSeatAccess } from "../board/step-context.ts";
import { AudienceStep } from "./AudienceStep.tsx";
import { ChooseStep } from "./ChooseStep.tsx";
import { DivideStep } from "./DivideStep.tsx";
import { EndedStep, EpilogueStep } from "./EpilogueStep.tsx";
import { FailedStep } from "./FailedStep.tsx";
import { FrameStep } from "./FrameStep.tsx";
import { InterludeStep, MeetStep } from "./InterludeStep.tsx";
import { PenaltyStep } from "./PenaltyStep.tsx";
import { RewardStep } from "./RewardStep.tsx";
import { RollStep } from "./RollStep.tsx";
import { SlipStep } from "./SlipStep.tsx";
import { StakeStep } from "./StakeStep.tsx";
import styles from "./CurrentStep.module.css";

interface Props {
  desk: StoryDesk<Game, Move>;
}

const STEPS: Record<Phase, FunctionComponent<Props>> = {
  frame: FrameStep,
  choose: ChooseStep,
  stake: StakeStep,
  roll: RollStep,
  divide: DivideStep,
  reward: RewardStep,
  failed: FailedStep,
  penalty: PenaltyStep,
  audience: AudienceStep,
  epilogue: EpilogueStep,
  ended: EndedStep,
};

/** The board and the dock for what is being told, or else for the decision that the game waits for. */
export function CurrentStep({ desk }: Props) {
  const { game } = desk;
  const context = useContext(StepContext);
  const { holds } = useSeatAccess(game);
  const { own } = context;
  const [interlude] = game.interludes ?? [];
  const cue = cueOf(game);
  const tip = !interlude && tipFor(game);

  // A player's phone shows their sheet while they have nothing to decide and nobody is telling.
  const isIdle = !cue && game.phase !== "ended" && !awaitedSeats(game).some(holds);
  const footer = (
    <>
      {tip && holds(tip.seat) && <Coach id={tip.id}>{tip.text}</Coach>}
      {own !== undefined && isIdle && (
        <section class={styles.ownSheet} aria-label="Your sheet">
          <SeatSheet desk={desk} seat={own} />
        </section>
      )}
    </>
  );

  const Step = game.situation.slipCalled ? SlipStep : STEPS[game.phase];
  const Told = interlude?.type === "meet" ? MeetStep : InterludeStep;
  // The key closes whatever one player left open before the next takes over.
  const whose = game.phase === "audience" ? game.voyager : deciderOf(game);
  return (
    <StepContext.Provider value={{ ...context, cue, footer }}>
      <NewEntryDrawers desk={desk}>
        {interlude && cue ? (
          <Told key={game.interludes?.length} {...{ desk, interlude, cue }} />
        ) : (
          <Step key={`${game.turn} ${whose}`} desk={desk} />
        )}
      </NewEntryDrawers>
    </StepContext.Provider>
  );
}
