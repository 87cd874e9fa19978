import type { ComponentChildren } from "preact";
import { useKeptFocus } from "./hooks.ts";
import { useAwake } from "./use-awake.ts";
import "./Island.css";

interface Props {
  title: string;
  /** Whether it shows stored state, which the built HTML cannot know. */
  restored?: boolean;
  children: ComponentChildren;
}

/** The frame round a tool in the book. Its controls are disabled until they work. */
export function Island({ title, restored, children }: Props) {
  return (
    <fieldset
      class="island"
      disabled={!useAwake()}
      ref={useKeptFocus<HTMLFieldSetElement>()}
      data-restored={restored || undefined}
      data-unindexed
    >
      <legend tabIndex={-1} data-step>
        {title}
      </legend>
      <div class="island-body stack">{children}</div>
    </fieldset>
  );
}
