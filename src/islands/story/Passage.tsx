import { useLayoutEffect, useRef } from "preact/hooks";
import { TextBox } from "#islands/kit/fields/TextBox.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import { Prose } from "./Prose.tsx";
import styles from "./Passage.module.css";

interface EditorProps {
  text: string;
  onChange(text: string): void;
  onEscape(): void;
  onBlur?(): void;
}

function Editor({ text, onChange, onEscape, onBlur }: EditorProps) {
  const editor = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const textarea = editor.current?.querySelector("textarea");
    textarea?.focus();
    textarea?.setSelectionRange(text.length, text.length);
  }, []);
  return (
    // The CSS draws a hidden copy of data-text, which gives the textarea its height.
    <div class={styles.editor} data-text={text} ref={editor}>
      <TextBox
        aria-label="Your passage"
        rows={1}
        placeholder="Write it as it was. *Stars* give emphasis."
        value={text}
        onChange={onChange}
        onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && onEscape()}
        onBlur={onBlur}
      />
    </div>
  );
}

interface Props {
  text: string;
  onChange(text: string): void;
  open: boolean;
  onToggle(open: boolean): void;
  /** While the passage is closed, frames it and shows an Edit button. */
  showEditButton?: boolean;
  /** While it is open, the passage is only underlined, has no Done button, and closes on blur. */
  plain?: boolean;
  class?: string;
}

/** Prose that the player wrote, edited in place. A tap opens it and Escape closes it. */
export function Passage(props: Props) {
  const { text, onChange, open, onToggle, showEditButton, plain } = props;
  const root = useRef<HTMLDivElement>(null);
  function close() {
    root.current?.focus({ preventScroll: true });
    onToggle(false);
  }
  return (
    <div
      class={`${styles.root} ${props.class ?? ""}`}
      ref={root}
      tabIndex={-1}
      data-open={open || undefined}
      data-framed={(open ? !plain : showEditButton) || undefined}
    >
      {/* A drag that selects text also ends in a click, which must not open the editor. */}
      <div class={styles.text} onClick={() => getSelection()?.toString() || onToggle(true)}>
        <Prose text={text} />
      </div>
      {open && (
        <Editor
          text={text}
          onChange={onChange}
          onEscape={close}
          onBlur={plain ? () => onToggle(false) : undefined}
        />
      )}
      {open && !plain && <IconButton icon="tick" label="Done" onClick={close} />}
      {!open && showEditButton && (
        <IconButton icon="pencil" label="Edit this passage" onClick={() => onToggle(true)} />
      )}
    </div>
  );
}
