import type { ComponentChildren } from "preact";
import { useKeptFocus } from "./hooks.ts";
import { useAwake } from "./use-awake.ts";

/** The frame round anything that can be tried inside the book. */
export function Island({ title, children }: { title: string; children: ComponentChildren }) {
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
      <div class="stack">{children}</div>
    </fieldset>
  );
}
