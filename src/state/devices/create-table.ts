import { pastLimit } from "#saves/limits.ts";
import type { GameDefinition, Save } from "#saves/save.ts";
import {
  invitationCode,
  newInvitation,
  readInvitation,
  type Invitation,
} from "#sync/invitation.ts";
import { newId, randomBelow } from "../random.ts";
import type { Session } from "../session.ts";
import { openGame } from "../shelf/shelf.ts";
import { eraseMembership, membershipOf } from "./membership.ts";

/** A few times the longest evening. The relay must hold it, and every phone must fetch it. */
const LARGEST_GAME_MB = 2;

export const whyTooLarge = (save: Save): string | undefined =>
  new Blob([JSON.stringify(save)]).size > LARGEST_GAME_MB * 1e6
    ? `This game cannot be shared. ${pastLimit(LARGEST_GAME_MB, "MB")}`
    : undefined;

/** Records that a person at this device has chosen to contact the table's relay. */
export const consentToRelay = (invitation: Invitation): void =>
  membershipOf(invitation).update((old) => ({ ...old, device: old.device || newId() }));

/**
 * Opens a table at a relay that has just been chosen. With a game, this device goes on as the big
 * screen. With none, it follows its own invitation.
 */
export function createTable<Game>(relay: string, session?: Session<Game>): void {
  const invitation = newInvitation(relay, randomBelow);
  const role = session ? "screen" : "undecided";
  membershipOf(invitation).update((old) => ({ ...old, device: newId(), founder: true, role }));
  if (session)
    session.change((save) => ({ ...save, table: { invitation: invitationCode(invitation) } }));
  else location.replace(`${location.search}#${invitationCode(invitation)}`);
}

export const invitationIn = ({ table }: Save) => readInvitation(table?.invitation ?? "");

/** This browser's saved game at a table, if it still has one. */
export async function openSavedTable<Game, Move>(
  definition: GameDefinition<Game, Move>,
  invitation: Invitation,
) {
  const { game } = membershipOf(invitation).$state.get().value;
  const opened = game ? await openGame(definition, game) : null;
  const session = opened?.ok ? opened.session : null;
  return session?.$state.get().save.table?.invitation === invitationCode(invitation)
    ? session
    : null;
}

/** Makes a game this screen's alone, and erases the table's key. The other devices are not affected. */
export function leaveTable<Game>(session: Session<Game>): void {
  const invited = invitationIn(session.$state.get().save);
  session.change((save) => ({ ...save, table: undefined }));
  if (invited.ok) eraseMembership(invited.invitation);
}
