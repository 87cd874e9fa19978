import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import type { DemoOutcome } from "./outcome.ts";
import styles from "./WorldDemo.module.css";

interface Props extends Omit<ComponentProps<typeof Demo>, "answer" | "told" | "world"> {
  outcome: DemoOutcome;
  /** What a tap would have shown, for a reader who cannot tap. */
  untapped?: string;
  world?: Side;
}

/** A demo that is a window on the world where Wren is. The water rises or drains as she crosses. */
export function WorldDemo({ desk, outcome, untapped = "", world = "midnight", ...demo }: Props) {
  const first = useRef(world);
  const turned = useRef(false);
  turned.current ||= world !== first.current;
  const { headline, note, tone }: DemoOutcome = desk.refusal
    ? { headline: "The rules say no.", note: desk.refusal.reason, tone: "bad" }
    : outcome;
  return (
    <div class={styles.root} data-turned={turned.current || undefined}>
      <Demo
        {...demo}
        desk={{ events: desk.events, refusal: null }}
        world={world}
        told={`${outcome.headline} ${outcome.note} ${untapped}`}
        answer={
          <Verdict tone={tone} note={note}>
            {headline}
          </Verdict>
        }
      />
    </div>
  );
}
