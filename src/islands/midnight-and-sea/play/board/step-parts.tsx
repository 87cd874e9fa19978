// The small pieces that steps are built from.
import type { ComponentChildren, ComponentProps } from "preact";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import styles from "./step-parts.module.css";

interface Props {
  children?: ComponentChildren;
}

/** A step's main instruction. */
export const Prompt = ({ children }: Props) => (
  <p class={styles.prompt} data-part="step-prompt">
    {children}
  </p>
);

export const Note = ({ children }: Props) => (
  <p class={styles.note} dir="auto">
    {children}
  </p>
);

/** Screen readers announce a change to it, so render it even while it is empty. */
export const Warning = ({ children }: Props) => (
  <p class={styles.warning} role="status">
    {children}
  </p>
);

/** Text in the dock, where a step has no button. */
export const DockHint = ({ children }: Props) => (
  <p class={styles.dockHint} dir="auto">
    {children}
  </p>
);

/** Draws each child `div` as a card, side by side where they fit. */
export const Cards = ({ class: className, children }: Props & { class: string | undefined }) => (
  <div class={`${styles.cards} ${className}`} data-part="step-cards">
    {children}
  </div>
);

/** Undoes the larger type of a step on a big screen. */
export const Unscaled = ({ children }: Props) => (
  <div class={styles.unscaled} data-text-scale>
    {children}
  </div>
);

/** A drawer opened by a step, which looks the same as one opened from the menu. */
export const StepDrawer = (props: ComponentProps<typeof Drawer>) => (
  <Unscaled>
    <Drawer {...props} />
  </Unscaled>
);
