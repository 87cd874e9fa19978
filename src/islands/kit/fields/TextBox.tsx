import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Binding } from "./binding.ts";
import { mapPosition, mergeEdit } from "./text-edits.ts";
import { useRecordTyping } from "./TypedWords.tsx";

type Box = HTMLInputElement | HTMLTextAreaElement;

interface Props
  extends
    Binding<string>,
    Omit<JSX.TextareaHTMLAttributes<Box>, "value" | "onChange" | "onInput" | "ref"> {
  /** An `input` in place of a `textarea`. */
  input?: boolean;
  /** Turns pasted line breaks into spaces. */
  oneLine?: boolean;
}

/**
 * The bare element inside every text field. It records what is typed (see TypedWords.tsx), and when
 * its value changes from outside, as when somebody else writes in the passage, the caret stays put.
 */
export function TextBox({ value, onChange, field, input, oneLine, ...attributes }: Props) {
  const box = useRef<Box>(null);
  /** The element's text as of the last edit or update. */
  const shown = useRef(value);
  /** The value as of the last render or edit. Several keys can arrive before the next render. */
  const latest = useRef(value);
  latest.current = value;
  const [composing, setComposing] = useState(false);
  const record = useRecordTyping(field);

  // Replacing the text would cancel an input method's unfinished word, so that waits until it ends.
  useLayoutEffect(() => {
    const element = box.current;
    if (!element || composing) return;
    const { value: old, selectionStart, selectionEnd } = element;
    shown.current = value;
    if (old === value) return;
    element.value = value;
    if (element !== document.activeElement) return;
    const moved = (position: number | null) => mapPosition(position ?? 0, old, value);
    element.setSelectionRange(moved(selectionStart), moved(selectionEnd));
  });

  function onInput({ currentTarget }: { currentTarget: Box }) {
    const typed = oneLine ? currentTarget.value.replaceAll("\n", " ") : currentTarget.value;
    const next = mergeEdit(shown.current, typed, latest.current);
    record(latest.current, next);
    [shown.current, latest.current] = [typed, next];
    onChange(next);
  }

  // Preact learns an event's name from `on…` properties, which elements lack for these two.
  useLayoutEffect(() => {
    box.current?.addEventListener("compositionstart", () => setComposing(true));
    box.current?.addEventListener("compositionend", () => setComposing(false));
  }, []);

  const Tag = (input ? "input" : "textarea") as "textarea";
  return <Tag dir="auto" {...attributes} ref={box as never} onInput={onInput} />;
}
