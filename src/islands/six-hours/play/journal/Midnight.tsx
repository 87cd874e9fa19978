import { QUESTIONS } from "#data/six-hours/questions.data.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { rivalIn } from "#rules/six-hours/cast-members.ts";
import { partOf } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { questionsIn } from "#saves/journal/journal.ts";
import type { StoryQuestion } from "#saves/save.ts";
import { strikeIn } from "#state/six-hours/sparks/after-move.ts";
import { dueAtMidnight, type Subject } from "#state/six-hours/sparks/subjects.ts";
import { Mask } from "../../character/Mask.tsx";
import type { StoryDeskProps } from "../props.ts";
import { askAbout, openSpark } from "./spark-draft.ts";
import styles from "./Midnight.module.css";

export function MidnightHeading({ desk: { game } }: StoryDeskProps) {
  const { Name, their } = namesOf(game).rival;
  return (
    <div class={styles.heading}>
      <Mask name={rivalIn(game)?.mask || Name} />
      <p class="eyebrow">The twelfth stroke</p>
      <p class={styles.title} dir="auto">{`${Name} takes off ${their} mask`}</p>
    </div>
  );
}

/** More than this would crowd out the scene. The next appears as each is answered. */
const MOST_SHOWN = 3;

const isAbout = ({ occasion, someone, lead }: Subject, question: StoryQuestion) =>
  Object.hasOwn(QUESTIONS[occasion], question.id) &&
  (occasion === "strike" || (someone ? question.about === someone.name : question.lead === lead));

function labelOf({ occasion, someone, lead = "" }: Subject): string {
  if (occasion === "secretDue") return "Your secret";
  if (!someone) return lead;
  if (occasion === "strike") return `${someone.name}'s blow`;
  return someone.want ? `${someone.name} wants ${someone.want}` : someone.name;
}

/** What the evening has left unsettled. A tap asks how it comes due. */
export function StillHanging({ desk }: StoryDeskProps) {
  const { game, save } = desk;
  const asked = [
    ...questionsIn(save.journal.filter(({ part }) => part === partOf(game))),
    ...[openSpark(desk)?.question ?? []].flat(),
  ];
  const hanging = [strikeIn(game), ...dueAtMidnight(game)].filter(
    (subject) => !asked.some((question) => isAbout(subject, question)),
  );
  if (!hanging.length) return null;
  return (
    <div class={styles.hanging}>
      <TokenGroup legend="Still hanging">
        {hanging.slice(0, MOST_SHOWN).map((subject) => (
          <Token bad={subject.occasion === "dangerDue"} onClick={() => askAbout(desk, subject)}>
            {labelOf(subject)}
          </Token>
        ))}
      </TokenGroup>
    </div>
  );
}
