import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import { Token } from "#islands/kit/Token.tsx";
import type { Row, StoryPassage } from "#saves/story/passages.ts";
import { withRetyped } from "#saves/story/story.ts";
import { GrowingField } from "./GrowingField.tsx";
import type { Editor, Opened } from "./use-editor.ts";
import { Typed } from "./use-story.ts";
import styles from "./PassageEditor.module.css";

const FIELD_NAMES: Record<StoryPassage["kind"], string> = {
  cover: "The cover",
  heading: "The heading",
  question: "The question",
  prose: "Your passage",
  record: "The description",
  fate: "The fate",
};

interface Props {
  passage: StoryPassage;
  opened: Opened;
  editor: Editor;
  /** The passage as it is read, which is shown while it is moved. */
  children: ComponentChildren;
}

/** An open passage: a field for each of its rows, and what can be done with the whole of it. */
export function PassageEditor({ passage, opened, editor, children }: Props) {
  const { key, kind, name } = passage;
  const typed = useContext(Typed);
  const rows = passage.rows.map((row) => withRetyped(row, typed));
  const { caret, moving } = opened;
  const root = useRef<HTMLDivElement>(null);
  const tools = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const fields = root.current?.querySelectorAll("textarea");
    const field =
      fields?.[
        Math.max(
          0,
          rows.findIndex((row) => row.key === caret?.row),
        )
      ];
    const at = caret?.at ?? field?.value.length ?? 0;
    field?.setSelectionRange(at, at);
    // Moving a passage can take it out of the page and put it back, which loses the focus.
    const button = tools.current?.querySelectorAll("button")[moving === "down" ? 1 : 0];
    (field ?? button)?.focus({ preventScroll: true });
    root.current?.scrollIntoView({ block: "nearest" });
  }, [opened]);

  function close() {
    root.current?.parentElement?.focus({ preventScroll: true });
    editor.open(undefined);
  }

  const field = (row: Row) => (
    <label key={row.key} class={styles.field}>
      <small class={row.label ? undefined : "sr-only"}>{row.label ?? FIELD_NAMES[kind]}</small>
      <GrowingField
        aria-label={row.label ?? FIELD_NAMES[kind]}
        placeholder={(row.entry === undefined && row.original) || "In your own words"}
        value={row.text}
        onChange={(text) => editor.reword(row, text)}
      />
    </label>
  );
  const isInChapter = kind !== "cover" && kind !== "fate" && key !== "end";

  return (
    <div
      class={styles.root}
      ref={root}
      data-kind={kind}
      onKeyDown={(event) => event.key === "Escape" && !event.isComposing && close()}
    >
      <div class={styles.frame}>
        {moving ? (
          children
        ) : (
          // At each key, Chromium's autofill reads the field's form or else every button in the story.
          <form class={styles.fields}>
            {name && <b dir="auto">{name}</b>}
            {rows.map(field)}
          </form>
        )}
      </div>
      <div class={styles.tools} ref={tools}>
        {moving ? (
          <>
            <Token repeat onClick={() => editor.move(passage, "up")}>
              Move up
            </Token>
            <Token repeat onClick={() => editor.move(passage, "down")}>
              Move down
            </Token>
          </>
        ) : (
          <>
            {kind !== "cover" && kind !== "heading" && (
              <Token onClick={() => editor.setOmitted(passage, true)}>Leave it out</Token>
            )}
            {isInChapter && kind !== "heading" && (
              <Token onClick={() => editor.open({ key, moving: "up" })}>Move</Token>
            )}
            {isInChapter && <Token onClick={() => editor.writeAfter(passage)}>Write after</Token>}
          </>
        )}
        <IconButton icon="tick" label="Done" onClick={close} />
      </div>
    </div>
  );
}
