import { useContext, useEffect, useState } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import { $coached } from "#state/preferences.ts";
import { IsEmbedded } from "./embedded.ts";
import styles from "./Coach.module.css";

interface Props {
  /** Names the lesson, across all games on this device. */
  id: string;
  children: string;
}

function Lesson({ id, children }: Props) {
  const [showing, show] = useState(() => !$coached.get().includes(id));
  const learn = () => $coached.set([...new Set([...$coached.get(), id])]);
  // It counts as given once play has moved on from it, so a reload does not take it away.
  // Full storage throws, so it is noted outside the render.
  useEffect(() => (showing ? () => queueMicrotask(learn) : undefined), [showing]);
  if (!showing) return null;
  return (
    <div class={styles.root} data-part="coach" role="note">
      <p dir="auto">{children}</p>
      <IconButton icon="close" label="Got it" onClick={() => show(false)} />
    </div>
  );
}

/** One line of teaching, shown the first time that a thing matters. */
export const Coach = (props: Props) =>
  useContext(IsEmbedded) ? null : <Lesson key={props.id} {...props} />;
