import type { ComponentChildren } from "preact";
import "./Asides.css";

/** The foot of a step: its rarer options and its rule, as quiet links. */
export const Asides = ({ children }: { children: ComponentChildren }) => (
  <div class="asides">{children}</div>
);
