import type { StoryQuestion } from "#saves/save.ts";
import { leadLabelOf } from "#state/six-hours/story/questions.ts";
import styles from "./Question.module.css";

/** One of our questions, under whatever it refers to. A person has a line of their own instead. */
export function Question({ id = "", text, lead, about }: Partial<StoryQuestion>) {
  const label = leadLabelOf(id);
  const isPerson = about && lead?.startsWith(`${about}, `);
  return (
    <p class={styles.root} data-part="question" dir="auto">
      {lead && !isPerson && <small>{label ? `${label}: ${lead}` : lead}</small>} <i>{text}</i>
    </p>
  );
}
