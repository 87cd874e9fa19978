import type { ComponentChildren } from "preact";
import { $hideOdds } from "../../state/preferences.ts";
import { usePreference } from "./hooks.ts";

/** The figures that bear on a decision. One switch hides them everywhere. */
export function Odds({ children }: { children: ComponentChildren }) {
  const hidden = usePreference($hideOdds);
  return (
    <div class="odds">
      <p aria-live="polite">{!hidden && children}</p>
      <button type="button" class="plain" onClick={() => $hideOdds.set(!hidden)}>
        {hidden ? "Show odds" : "Hide odds"}
      </button>
    </div>
  );
}
