import type { ComponentChildren } from "preact";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import styles from "./ToolFrame.module.css";

interface Props {
  title: string;
  /** Whether it shows stored state, which the built HTML cannot know. */
  restored?: boolean;
  children: ComponentChildren;
}

/** The frame round a tool in the book. Its controls are disabled until they work. */
export function ToolFrame({ title, restored, children }: Props) {
  return (
    <fieldset
      class={styles.root}
      data-part="tool"
      disabled={!useHydrated()}
      ref={useFocusFallback<HTMLFieldSetElement>()}
      data-restored={restored || undefined}
      data-unindexed
    >
      <legend tabIndex={-1} data-step>
        {title}
      </legend>
      <div class={`${styles.body} stack`}>{children}</div>
    </fieldset>
  );
}
