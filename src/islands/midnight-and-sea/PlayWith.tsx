import { isBegun } from "../../rules/midnight-and-sea/readiness.ts";
import { characterOn, practice } from "../../state/midnight-and-sea/practice.ts";
import { useKept } from "../common/hooks.ts";
import { Invitation } from "../common/Invitation.tsx";
import { Icon } from "../common/kit/Icon.tsx";

export function PlayWith() {
  const sheet = characterOn(useKept(practice).value.table);
  const name = sheet.name.trim();
  return (
    <Invitation
      book="midnight-and-sea"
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
