import { useContext } from "preact/hooks";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import type { Rule } from "#rules/move.ts";
import type { Cue } from "#state/midnight-and-sea/cues.ts";
import { PRONOUNS_TO_SAY } from "../../character/sheet/labels.ts";
import { StepContext, useSeatAccess, type DeskProps } from "./step-context.ts";
import { StepRuleLink } from "./StepBoard.tsx";
import styles from "./Telling.module.css";

/** One of our questions, in large type. */
export const QuestionText = ({ children }: { children: string }) => (
  <p class={styles.question} data-part="question" dir="auto" key={children}>
    {children}
  </p>
);

interface SpeakerProps extends DeskProps, Omit<Cue, "question"> {
  /** What a shared screen says, in place of “Ann speaks”. */
  call?: string;
  /** By default, the current step's. */
  rule?: Rule | null;
}

/** Says who speaks. A player's own phone calls on them, or else asks them to listen. */
export function Speaker({ desk, speaker, person, call, rule }: SpeakerProps) {
  const { own } = useContext(StepContext);
  const listens = useSeatAccess(desk.game).listensTo(speaker);
  const { name } = playerAt(desk.game, speaker);
  const who =
    own === speaker
      ? "Your turn to speak"
      : listens
        ? `Listen to ${name}`
        : (call ?? `${name} speaks`);
  return (
    <p
      class={styles.speaker}
      data-part="speaker"
      data-own={own === speaker || undefined}
      data-listening={listens || undefined}
    >
      <b dir="auto">{who}</b>{" "}
      {person && !listens && <span>{`Say ${PRONOUNS_TO_SAY[person]}`}</span>}
      {rule !== null && <StepRuleLink desk={desk} rule={rule} />}
    </p>
  );
}

/** Who speaks, and their question. A listener's phone leaves the question out. */
export function Telling({ question, ...speaker }: SpeakerProps & Cue) {
  const listens = useSeatAccess(speaker.desk.game).listensTo(speaker.speaker);
  return (
    <div class={styles.root} data-part="telling">
      {!listens && <QuestionText>{question.text}</QuestionText>}
      <Speaker {...speaker} />
    </div>
  );
}
