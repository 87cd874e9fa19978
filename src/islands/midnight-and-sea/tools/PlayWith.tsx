import { usePersisted } from "#islands/kit/hooks.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { PlayCallout } from "#islands/tools/PlayCallout.tsx";
import { isBegun } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { characterOn, practice } from "#state/midnight-and-sea/practice/store.ts";

export function PlayWith() {
  const sheet = characterOn(usePersisted(practice).value.table);
  const name = sheet.name.trim();
  return (
    <PlayCallout
      gameId="midnight-and-sea"
      world="midnight"
      emblem={<Icon name="moon" />}
      title="It is nearly Midnight."
      guest={isBegun(sheet) ? { name: name || "your character", character: sheet } : null}
      withGuest="Your character has a seat, with every burn mended."
      alone="Ready-made characters are waiting at the table."
      builder="setup#make-a-character"
    />
  );
}
