import type { ComponentChildren } from "preact";
import "./StepLinks.css";

/** The foot of a step: its rarer options and its rule, as quiet links. */
export const StepLinks = ({ children }: { children: ComponentChildren }) => (
  <div class="asides">{children}</div>
);
