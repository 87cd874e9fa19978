import { useContext, useEffect, useState } from "preact/hooks";
import { $coached } from "#state/preferences.ts";
import { IsEmbedded } from "./contexts.ts";
import { DismissButton } from "./DismissButton.tsx";
import styles from "./Coach.module.css";

interface Props {
  /** The lesson's id, unique across both games. */
  id: string;
  children: string;
}

function Lesson({ id, children }: Props) {
  const [showing, show] = useState(() => !$coached.get().includes(id));
  const markSeen = () => $coached.set([...new Set([...$coached.get(), id])]);
  // A lesson is marked as seen when it unmounts, so that a reload shows it again.
  // That is done outside the render, because full storage throws.
  useEffect(() => (showing ? () => queueMicrotask(markSeen) : undefined), [showing]);
  if (!showing) return null;
  return (
    <div class={styles.root} data-part="coach" role="note">
      <p dir="auto">{children}</p>
      <DismissButton label="Got it" onClick={() => show(false)} />
    </div>
  );
}

/** One line of teaching, shown the first time that a thing matters. */
export const Coach = (props: Props) =>
  useContext(IsEmbedded) ? null : <Lesson key={props.id} {...props} />;
