import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Desk } from "../../../state/desk.ts";
import { formOn } from "../form.ts";

interface Props {
  desk: Pick<Desk<unknown, never>, "drafts" | "draft">;
  /** Each panel under its button's label, with the name of the form that it holds. */
  panels: (false | [label: string, form: string, content: ComponentChildren])[];
  /** Shown while no panel is open. */
  otherwise?: ComponentChildren;
}

/** Moves that are a tap away. A panel is open as part of its form, so making the move closes it. */
export function Panels({ desk, panels: offered, otherwise }: Props) {
  const panels = offered.filter((panel) => panel !== false);
  const openFlag = (form: string) => formOn(desk, form).flag("open");
  const open = panels.find(([, form]) => openFlag(form).value);
  const panel = useRef<HTMLDivElement>(null);
  function toggle(form: string) {
    if (open) openFlag(open[1]).onChange(false);
    if (open?.[1] !== form) openFlag(form).onChange(true);
    requestAnimationFrame(() => panel.current?.scrollIntoView({ block: "nearest" }));
  }
  return (
    <>
      <div class="panel-buttons">
        {panels.map(([label, form]) => (
          <button
            type="button"
            key={form}
            aria-expanded={open?.[1] === form}
            onClick={() => toggle(form)}
          >
            {label}
          </button>
        ))}
      </div>
      {!open && otherwise}
      {open && (
        <div ref={panel} class="panel stack" role="group" aria-label={open[0]} key={open[1]}>
          {open[2]}
        </div>
      )}
    </>
  );
}
