import { paragraphsOf, runsOf } from "../../../saves/prose.ts";
import "./Prose.css";

/** The player's words as paragraphs. `*Emphasis*` works, and everything else stays text. */
export function Prose({ text, class: look = "" }: { text: string; class?: string }) {
  return (
    <>
      {paragraphsOf(text).map((paragraph) => (
        // Keyed by its words, so that a paragraph that a translator has rewritten is replaced whole.
        <p key={paragraph} class={`prose-paragraph ${look}`} dir="auto">
          {runsOf(paragraph).map((run) => (run.emphasised ? <em>{run.text}</em> : run.text))}
        </p>
      ))}
    </>
  );
}
