import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import { Prose } from "./Prose.tsx";
import storyChunkStyles from "./StoryChunk.module.css";
import styles from "./Passage.module.css";

/** The ways to change a story's prose. It stays the same object from one render to the next. */
export interface ProseEditor {
  open(entry: number | undefined): void;
  add(after: number): void;
  write(entry: number, prose: string): void;
}

interface Props {
  id: number;
  text: string;
  pen: ProseEditor;
  shown: boolean;
  open: number | undefined;
}

function Writing({
  text,
  write,
  close,
}: {
  text: string;
  write(text: string): void;
  close(): void;
}) {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(text.length, text.length);
  }, []);
  return (
    // The box grows with an unseen copy of its text.
    <div class={styles.box} data-text={text}>
      <textarea
        ref={box}
        aria-label="Your passage"
        dir="auto"
        rows={1}
        placeholder="Write it as it was. *Stars* give emphasis."
        value={text}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && close()}
      />
    </div>
  );
}

/** The player's own prose, which is edited where it stands. */
export function Passage({ id, text, pen, shown, open }: Props) {
  const isOpen = open === id;
  const frame = useRef<HTMLDivElement>(null);
  function close() {
    frame.current?.focus({ preventScroll: true });
    pen.open(undefined);
  }
  return (
    <div
      class={`${storyChunkStyles.text} ${styles.root}`}
      ref={frame}
      tabIndex={-1}
      data-open={isOpen || undefined}
      data-shown={shown || undefined}
    >
      {/* Dragging across the words selects them, as in any book. */}
      <div class={styles.words} onClick={() => getSelection()?.toString() || pen.open(id)}>
        <Prose text={text} />
      </div>
      {isOpen && <Writing text={text} write={(prose) => pen.write(id, prose)} close={close} />}
      {isOpen ? (
        <IconButton icon="tick" label="Done" onClick={close} />
      ) : (
        shown && <IconButton icon="pencil" label="Edit this passage" onClick={() => pen.open(id)} />
      )}
    </div>
  );
}
