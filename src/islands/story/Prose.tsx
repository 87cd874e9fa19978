import { paragraphsOf, runsOf } from "#saves/story/prose.ts";
import styles from "./Prose.module.css";

/** The player's text, inline, with `*emphasis*` applied. */
export const InlineProse = ({ text }: { text: string }) => (
  <>{runsOf(text).map((run) => (run.emphasised ? <em>{run.text}</em> : run.text))}</>
);

/** The player's words as paragraphs. `*Emphasis*` works, and everything else stays text. */
export const Prose = ({ text }: { text: string }) => (
  <>
    {paragraphsOf(text).map((paragraph) => (
      <p class={styles.root} data-part="prose-paragraph" dir="auto">
        <InlineProse text={paragraph} />
      </p>
    ))}
  </>
);
