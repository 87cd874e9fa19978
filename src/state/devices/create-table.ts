import { pastLimit } from "#saves/limits.ts";
import type { GameDefinition, Save } from "#saves/save.ts";
import { listSaves } from "#saves/storage/saved-games.ts";
import {
  invitationCode,
  newInvitation,
  readInvitation,
  type Invitation,
} from "#sync/invitation.ts";
import { newId, randomBelow } from "../random.ts";
import type { Session } from "../session.ts";
import { openGame } from "../shelf/shelf.ts";
import { loadValues } from "../stored-values.ts";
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

/**
 * This browser's saved game at a table, or null if it has none. It is "no answer" if there may be
 * one that the database cannot give just now, since joining afresh would then make a second.
 */
export async function openSavedTable<Game, Move>(
  definition: GameDefinition<Game, Move>,
  invitation: Invitation,
): Promise<Session<Game> | "no answer" | null> {
  const code = invitationCode(invitation);
  await loadValues();
  const { game } = membershipOf(invitation).$state.get().value;
  // A game that came from a file or a backup is named by no membership until it has been opened.
  const listed = (await listSaves().catch(() => [])).filter(
    (one) => one.kind === definition.id && one.invitation === code && !one.deleted,
  );
  const id = (listed.find((one) => one.id === game) ?? listed[0])?.id ?? game;
  const opened = id ? await openGame(definition, id) : null;
  if (opened && "failure" in opened && opened.failure === "disconnected") return "no answer";
  return opened?.ok && opened.session.$state.get().save.table?.invitation === code
    ? opened.session
    : null;
}

/** Makes a game this screen's alone, and erases the table's key. The other devices are not affected. */
export function leaveTable<Game>(session: Session<Game>): void {
  const invited = invitationIn(session.$state.get().save);
  session.change((save) => ({ ...save, table: undefined }));
  if (invited.ok) eraseMembership(invited.invitation);
}
