import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { World } from "#games.ts";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { PinnedButton } from "#islands/kit/drawer/Drawer.tsx";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import type { Happening } from "#rules/move.ts";
import { IsEmbedded } from "./contexts.ts";
import { useFillViewport } from "./use-fill-viewport.ts";
import "#styles/stage.css";
import styles from "./StageFrame.module.css";

export interface FrameProps {
  world: World;
  /** The last move's events, whose dice fly across the frame. */
  events: Happening[];
  /** Follows the theme, as the book does. Otherwise a stage is always night. */
  paper?: boolean;
  /** Scenery, drawn behind everything. */
  backdrop?: ComponentChildren;
  /**
   * What stands round the board, for the styles that arrange the frame. If they asked with `:has()`,
   * every move would restyle the whole stage.
   */
  around?: "panels" | "seats";
  class?: string;
  /** A `StageBar`, a `Board`, a `Dock`, and any `SidePanel`s and `Drawer`s. */
  children: ComponentChildren;
}

/** The layout of a full-screen view: a bar above, the board, and a dock of buttons below. */
export function StageFrame({
  world,
  events,
  paper,
  backdrop,
  around,
  class: extra = "",
  children,
}: FrameProps) {
  const embedded = useContext(IsEmbedded);
  const root = useDiceFlight<HTMLDivElement>(events);
  useFillViewport(!embedded);
  return (
    <div
      class={`${styles.root} ${extra}`}
      data-part="stage"
      ref={root}
      data-world={world}
      data-theme={paper ? undefined : "dark"}
      data-full={!embedded || undefined}
    >
      {!paper && (
        <div class={styles.backdrop} aria-hidden="true">
          {backdrop}
        </div>
      )}
      <div
        class={styles.frame}
        data-part="stage-frame"
        data-around={around}
        ref={useFocusFallback<HTMLDivElement>()}
      >
        {children}
      </div>
    </div>
  );
}

export interface BarProps {
  title: string;
  /** A picture or a button before the title. */
  emblem?: ComponentChildren;
  subtitle?: ComponentChildren;
  /** Shown in the middle of a wide bar. */
  centre?: ComponentChildren;
}

/** The bar at the top of a stage. Its children are its buttons. */
export function StageBar({
  title,
  emblem,
  subtitle,
  centre,
  children,
}: BarProps & { children?: ComponentChildren }) {
  const Title = useContext(IsEmbedded) ? "p" : "h1";
  return (
    <div class={styles.bar} data-part="stage-bar">
      {emblem}
      <div class={styles.heading} data-part="stage-heading">
        <Title dir="auto" tabIndex={-1}>
          {title}
        </Title>
        {subtitle && <div dir="auto">{subtitle}</div>}
      </div>
      {centre && <div class={styles.centre}>{centre}</div>}
      {useContext(PinnedButton)}
      {children}
    </div>
  );
}
