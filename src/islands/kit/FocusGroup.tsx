import type { ComponentChildren } from "preact";
import { useFocusFallback } from "./hooks.ts";

/** A stack that takes the focus when a change inside it removes the control that had it. */
export const FocusGroup = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <div ref={useFocusFallback<HTMLDivElement>()}>
    <div class="stack" role="group" aria-label={label} tabIndex={-1} data-step>
      {children}
    </div>
  </div>
);
