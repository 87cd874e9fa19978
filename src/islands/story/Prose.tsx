import { paragraphsOf, runsOf } from "#saves/story/prose.ts";
import "./Prose.css";

/** A line of the player's words. */
export const InlineProse = ({ text }: { text: string }) => (
  <>{runsOf(text).map((run) => (run.emphasised ? <em>{run.text}</em> : run.text))}</>
);

/** The player's words as paragraphs. `*Emphasis*` works, and everything else stays text. */
export const Prose = ({ text, class: look = "" }: { text: string; class?: string }) => (
  <>
    {paragraphsOf(text).map((paragraph) => (
      <p class={`prose-paragraph ${look}`} dir="auto">
        <InlineProse text={paragraph} />
      </p>
    ))}
  </>
);
