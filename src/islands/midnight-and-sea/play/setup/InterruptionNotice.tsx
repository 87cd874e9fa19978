import { useStore } from "@nanostores/preact";
import { IconButton } from "#islands/kit/Icon.tsx";
import { FloatingNotices, Notice } from "#islands/kit/notices/FloatingNotices.tsx";
import { joinWithAnd } from "#rules/words.ts";
import { $interruption } from "#state/midnight-and-sea/setup/begin-together.ts";
import { titleOf } from "#state/midnight-and-sea/setup/seats.ts";

/** Tells someone whose set-up was ended by another device where their words are. */
export function InterruptionNotice() {
  const interruption = useStore($interruption);
  if (!interruption) return null;
  const titles = interruption.putAside.map((seat) => `“${titleOf(seat)}”`);
  const where = titles.length
    ? `Your last changes are not in it, but ${joinWithAnd(titles)} is saved on this device, under Put aside in a new game's set-up.`
    : "Everything that you had typed is in it.";
  return (
    <FloatingNotices>
      <Notice role="alert">
        <p dir="auto">{`The game began while you were writing. ${where}`}</p>
        <IconButton icon="close" label="Dismiss" onClick={() => $interruption.set(null)} />
      </Notice>
    </FloatingNotices>
  );
}
