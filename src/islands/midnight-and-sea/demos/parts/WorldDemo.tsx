import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import type { DemoOutcome } from "./outcome.ts";
import styles from "./WorldDemo.module.css";

interface Props extends Omit<ComponentProps<typeof Demo>, "answer" | "staticText" | "world"> {
  outcome: DemoOutcome;
  /** What a tap would have shown. It is added to the text for print and for no JavaScript. */
  staticNote?: string;
  world?: Side;
}

/** A demo drawn in the colours and scenery of Wren's setting. A change of `world` is animated. */
export function WorldDemo({ desk, outcome, staticNote = "", world = "midnight", ...demo }: Props) {
  const initialWorld = useRef(world);
  const crossed = useRef(false);
  crossed.current ||= world !== initialWorld.current;
  const { headline, note, tone }: DemoOutcome = desk.refusal
    ? { headline: "The rules say no.", note: desk.refusal.reason, tone: "bad" }
    : outcome;
  return (
    <div class={styles.root} data-crossed={crossed.current || undefined}>
      <Demo
        {...demo}
        desk={{ events: desk.events, refusal: null }}
        world={world}
        staticText={`${outcome.headline} ${outcome.note} ${staticNote}`}
        answer={
          <Verdict tone={tone} note={note}>
            {headline}
          </Verdict>
        }
      />
    </div>
  );
}

/** Lays out a demo's dice and pools side by side. */
export const DemoRow = ({
  class: extra = "",
  ...row
}: ComponentProps<"div"> & { class?: string }) => <div class={`${styles.row} ${extra}`} {...row} />;
