import { useMemo } from "preact/hooks";
import type { Manuscript } from "#saves/save.ts";
import { passagesIn, type Story } from "#saves/story/story.ts";
import type { Editor } from "./use-editor.ts";
import styles from "./LeftOut.module.css";

interface Props {
  story: Story;
  manuscript: Manuscript;
  editor: Editor;
}

/** Below the story: what the player left out, and what they reworded in a move that was then undone. */
export function LeftOut({ story, manuscript: { omitted, wording }, editor }: Props) {
  const items = useMemo(() => {
    const passages = passagesIn(story);
    const rowKeys = new Set(passages.flatMap(({ rows }) => rows.map(({ key }) => key)));
    return [
      ...passages
        .filter(({ key }) => omitted[key])
        .map((passage) => ({
          text: [passage.name, ...passage.rows.map(({ text, label }) => text || label)]
            .filter(Boolean)
            .join(" · "),
          restore: () => editor.setOmitted(passage, false),
        })),
      ...Object.entries(wording)
        .filter(([key, text]) => text.trim() && !rowKeys.has(key))
        .map(([key, text]) => ({ text, restore: () => editor.restoreWording(key, text) })),
    ];
    // Typing changes none of these, and so does not search the story again.
  }, [omitted, Object.keys(wording).length, story.body.length, story.ending.length]);
  if (!items.length) return null;
  return (
    <details class={styles.root}>
      <summary>{`Left out of the story (${items.length})`}</summary>
      {items.map(({ text, restore }) => (
        <div class={styles.item}>
          <p dir="auto">{text}</p>
          <button type="button" class="plain" onClick={restore}>
            Put it back
          </button>
        </div>
      ))}
    </details>
  );
}
