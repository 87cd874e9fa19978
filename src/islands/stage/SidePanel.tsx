import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { IsEmbedded } from "./contexts.ts";
import styles from "./SidePanel.module.css";

interface Props {
  side: "left" | "right";
  label: string;
  children: ComponentChildren;
}

const Column = ({ side, label, children }: Props) => (
  <section
    class={styles.root}
    data-part="side-panel"
    data-side={side}
    aria-label={label}
    tabIndex={0}
  >
    {children}
  </section>
);

/** Renders nothing on a narrow screen, where the hidden column would be redrawn on every move. */
function IfWide(props: Props) {
  const [screen] = useState(() => matchMedia("(width >= 64rem)"));
  const [wide, setWide] = useState(screen.matches);
  useLayoutEffect(() => {
    screen.onchange = ({ matches }) => setWide(matches);
    return () => (screen.onchange = null);
  }, []);
  return wide ? <Column {...props} /> : null;
}

/** A column beside the board, shown only on a wide stage. */
export const SidePanel = (props: Props) =>
  useContext(IsEmbedded) ? <Column {...props} /> : <IfWide {...props} />;
