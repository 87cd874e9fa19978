import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import styles from "./NoticeStrip.module.css";

interface Props {
  text: string;
  role?: "alert" | "status";
  onDismiss?(): void;
  /** Buttons. */
  children?: ComponentChildren;
}

/** A row above the stage's bar. It takes its height from the board, and so covers no control. */
export const NoticeStrip = ({ text, role = "status", onDismiss, children }: Props) => (
  <div class={styles.root} role={role}>
    <div class={styles.body}>
      {/* It can scroll, and so must be reachable by keyboard. */}
      <p dir="auto" tabIndex={0}>
        {text}
      </p>
      {children}
    </div>
    {onDismiss && <IconButton icon="close" label="Dismiss" onClick={onDismiss} />}
  </div>
);

/** A notice of something that has lasted for `delay` ms. Once dismissed, it stays away while its text is the same. */
export function DelayedNotice({ delay, ...props }: Props & { delay: number }) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), delay);
    return () => clearTimeout(timer);
  }, []);
  return shown ? <NoticeStrip {...props} onDismiss={() => setShown(false)} /> : null;
}
