import type { ComponentChildren, Ref } from "preact";
import "./Board.css";

interface BoardProps {
  /** Names the step. Focus comes here when the control that had it is gone. */
  label: string;
  /** Gives it the stage's whole width, in place of a column of text. */
  wide?: boolean;
  class?: string;
  scroller?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

/** The part of a step that is looked at. On a stage it scrolls; in the book it is a plain stack. */
export const Board = ({ label, wide, class: look = "", scroller, children }: BoardProps) => (
  <div
    class={`stage-board ${look}`}
    role="group"
    aria-label={label}
    tabIndex={0}
    ref={scroller}
    data-wide={wide || undefined}
    data-step
  >
    {children}
  </div>
);

/** The next move. On a stage it lies under the thumb; in the book it follows the board. */
export const Dock = ({ children }: { children: ComponentChildren }) => (
  <div class="stage-dock">{children}</div>
);

/** Buttons side by side in the dock. The primary one takes the most room. */
export const DockRow = ({ children }: { children: ComponentChildren }) => (
  <div class="stage-dock-row">{children}</div>
);
