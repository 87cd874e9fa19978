import type { StoryQuestion } from "#saves/save.ts";
import styles from "./Question.module.css";

/** One of our questions, under whatever it refers to. A person has a line of their own instead. */
export const Question = ({ text, lead, about }: Omit<StoryQuestion, "id">) => (
  <p class={styles.root} data-part="question" dir="auto">
    {lead && !(about && lead.startsWith(`${about}, `)) && <small>{lead}</small>} <i>{text}</i>
  </p>
);
