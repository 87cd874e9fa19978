import { QUESTIONS, type Occasion } from "#data/six-hours/questions.data.ts";
import type { StoryQuestion } from "#saves/save.ts";
import styles from "./Question.module.css";

/** What the words above a question are, by the list that it comes from. */
const LEAD_LABELS: [Occasion, string][] = [
  ["danger", "Held back"],
  ["dangerDue", "Held back"],
  ["thread", "Still open"],
  ["threadDue", "Still open"],
  ["errand", "Your goal"],
  ["ownSecret", "Your secret"],
  ["secretDue", "Your secret"],
  ["strike", "The scheme"],
];

/** One of our questions, under whatever it refers to. A person has a line of their own instead. */
export function Question({ id = "", text, lead, about }: Partial<StoryQuestion>) {
  const label = LEAD_LABELS.find(([list]) => Object.hasOwn(QUESTIONS[list], id))?.[1];
  const isPerson = about && lead?.startsWith(`${about}, `);
  return (
    <p class={styles.root} data-part="question" dir="auto">
      {lead && !isPerson && <small>{label ? `${label}: ${lead}` : lead}</small>} <i>{text}</i>
    </p>
  );
}
