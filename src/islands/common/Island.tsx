import type { ComponentChildren } from "preact";
import { useKeptFocus } from "./hooks.ts";
import { useAwake } from "./use-awake.ts";

interface Props {
  title: string;
  /** Whether it shows stored state, which the built HTML cannot know. */
  restored?: boolean;
  children: ComponentChildren;
}

/** The frame round anything that can be tried inside the book. */
export function Island({ title, restored, children }: Props) {
  const awake = useAwake();
  return (
    <fieldset
      class="island"
      disabled={!awake}
      ref={useKeptFocus<HTMLFieldSetElement>()}
      data-unindexed
    >
      <legend tabIndex={-1} data-step>
        {title}
      </legend>
      <div class={restored ? "stack restored" : "stack"}>{children}</div>
    </fieldset>
  );
}
