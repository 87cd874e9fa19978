import type { ComponentChildren, Ref } from "preact";
import styles from "./Board.module.css";

interface BoardProps {
  /** Names the step. Focus comes here when the control that had it is gone. */
  label: string;
  /** Gives it the stage's whole width, in place of a column of text. */
  wide?: boolean;
  class?: string;
  /** A further name for `data-part`. */
  part?: string;
  /** Another board is in its place. It is hidden, but keeps its layout for when it returns. */
  covered?: boolean;
  scroller?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** The main area of a step. On a stage it scrolls; in the book it is a plain stack. */
export const Board = ({
  label,
  wide,
  class: className = "",
  part = "",
  covered,
  scroller,
  children,
}: BoardProps) => (
  <div
    class={`${styles.board} ${className}`}
    data-part={`board ${part}`.trim()}
    role="group"
    aria-label={label}
    tabIndex={0}
    ref={scroller}
    data-wide={wide || undefined}
    data-covered={covered || undefined}
    data-step={!covered || undefined}
  >
    {children}
  </div>
);

/** A step's buttons. On a stage they stay at the bottom; in the book they follow the board. */
export const Dock = ({ children }: { children: ComponentChildren }) => (
  <div class={styles.dock} data-part="dock">
    {children}
  </div>
);

/** Buttons side by side in the dock. The primary one takes the most room. */
export const DockRow = ({ children }: { children: ComponentChildren }) => (
  <div class={styles.dockRow}>{children}</div>
);
