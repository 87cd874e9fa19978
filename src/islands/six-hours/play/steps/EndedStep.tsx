import { useContext } from "preact/hooks";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { Board, Dock, DockRow } from "#islands/stage/Board.tsx";
import { OpenView } from "#islands/stage/contexts.ts";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Cast } from "#rules/six-hours/cast.ts";
import { endingOf } from "#rules/six-hours/ending.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { url } from "#site.ts";
import { fateQuestion } from "#state/six-hours/sparks/fixed-questions.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { Fates } from "../gift/Fates.tsx";
import { WritingField } from "../journal/WritingField.tsx";
import { Question } from "../journal/Question.tsx";
import type { StepProps, StoryDeskProps } from "../props.ts";
import { StepLinks } from "../StepLinks.tsx";
import stepHeadingStyles from "./StepHeading.module.css";

export const SequelLink = ({ desk }: StoryDeskProps) => (
  <a class="button" href={url(`${desk.gameId}/play/?after=${encodeURIComponent(desk.save.id)}`)}>
    Another ball, a year on
  </a>
);

/** A question about one person's fate. The answer stands by their name on the story's last page. */
function FateField({ desk, whose }: StoryDeskProps & { whose: keyof Cast }) {
  const question = fateQuestion(desk.game, whose);
  const { name } = namesOf(desk.game)[whose];
  return (
    <>
      <Question text={question.text} />
      <SparkField
        label={whose === "rival" ? `What comes of ${name}'s scheme` : `What becomes of ${name}`}
        placeholder="A sentence for the last page"
        prose
        value={desk.answerTo(question)}
        onChange={(text) => desk.answer(question, text)}
      />
    </>
  );
}

export function EndedStep({ desk, children }: StoryDeskProps & StepProps) {
  const view = useContext(OpenView);
  const { verdict, victory } = endingOf(desk.game);
  return (
    <>
      <Board label="Dawn">
        <div class={stepHeadingStyles.head}>
          <Verdict tone={victory ? "mixed" : "bad"}>{verdict}</Verdict>
        </div>
        <Fates core={desk.game} below={(whose) => <FateField desk={desk} whose={whose} />} />
        <WritingField desk={desk} placeholder="Tell how it ends" />
        {children}
        <StepLinks>
          <a href={url(`${desk.gameId}/play/`)}>A new hero</a>
          <RuleLink gameId={desk.gameId} rule="gift#winning" />
        </StepLinks>
      </Board>
      <Dock>
        <DockRow>
          <SequelLink desk={desk} />
          <button type="button" class="primary" onClick={() => view("story")}>
            Read the story
          </button>
        </DockRow>
      </Dock>
    </>
  );
}
