import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { World } from "#games.ts";
import styles from "./WorldPanel.module.css";

/** A panel in the colours of one world. When the world changes, it turns like a page. */
export function WorldPanel({ world, children }: { world: World; children: ComponentChildren }) {
  const first = useRef(world);
  const turned = useRef(false);
  turned.current ||= world !== first.current;
  return (
    <div
      class={styles.root}
      data-part="world-panel"
      data-world={world}
      data-turned={turned.current || undefined}
    >
      {children}
    </div>
  );
}
