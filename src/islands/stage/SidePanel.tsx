import type { ComponentChildren } from "preact";
import { IfWide } from "./IfWide.tsx";
import styles from "./SidePanel.module.css";

interface Props {
  side: "left" | "right";
  label: string;
  children: ComponentChildren;
}

/** A column beside the board, shown only on a wide stage. */
export const SidePanel = ({ side, label, children }: Props) => (
  <IfWide minWidth={64}>
    <section
      class={styles.root}
      data-part="side-panel"
      data-side={side}
      aria-label={label}
      tabIndex={0}
    >
      {children}
    </section>
  </IfWide>
);
