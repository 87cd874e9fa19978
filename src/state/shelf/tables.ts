import * as v from "valibot";
import { GAME_IDS, SHARED_SETUP_GAME, type GameId } from "#games.ts";
import type { SaveMetadata } from "#saves/storage/database.ts";
import { url } from "#site.ts";
import { invitationCode, readInvitation } from "#sync/invitation.ts";
import { eraseValue, readValue, valueNames } from "../stored-values.ts";

/** This device's membership of a table (devices/membership.ts) is stored under this and its invitation code. */
export const MEMBERSHIP_PREFIX = "visit:";

const membershipShape = v.object({
  value: v.object({
    game: v.nullable(v.string()),
    gathering: v.optional(v.record(v.string(), v.unknown()), {}),
  }),
});

function storedMemberships() {
  return valueNames(MEMBERSHIP_PREFIX).flatMap((invitation) => {
    try {
      const stored: unknown = JSON.parse(readValue(MEMBERSHIP_PREFIX + invitation) ?? "");
      return [{ invitation, ...v.parse(membershipShape, stored).value }];
    } catch {
      return [];
    }
  });
}

const invitationsIn = (games: SaveMetadata[]): string[] =>
  games.flatMap((game) => (game.kind && game.invitation) || []);

/** A table across devices that is still being set up, and so has no saved game yet. */
export interface UnstartedTable {
  kind: GameId;
  invitation: string;
}

export const tableUrl = ({ kind, invitation }: UnstartedTable): string =>
  url(`${kind}/play/#${invitation}`);

/** The page of this site that opens a pasted invitation link. */
export function invitationAddress(
  link: string,
): { ok: true; address: string } | { ok: false; reason: string } {
  const unwrapped = link.replace(/\s/g, "");
  const kind = GAME_IDS.find((id) => unwrapped.includes(`/${id}/play/`));
  if (!kind || !unwrapped.includes("#"))
    return { ok: false, reason: "That is not an invitation. Paste the whole link." };
  const found = readInvitation(link);
  if (!found.ok) return found;
  const invitation = invitationCode(found.invitation);
  // An invitation with no relay uses that of the site which made it, so it works only there.
  if (!found.invitation.relay && !unwrapped.includes(`//${location.host}/`))
    return { ok: false, reason: "That invitation is for another address. Open the link itself." };
  return { ok: true, address: tableUrl({ kind, invitation }) };
}

const membershipsWithSetups = () =>
  storedMemberships().filter(
    ({ game, gathering }) => !game && Object.values(gathering).some(Boolean),
  );

export function unstartedTables(games: SaveMetadata[]): UnstartedTable[] {
  const started = invitationsIn(games);
  return membershipsWithSetups().flatMap(({ invitation }) =>
    started.includes(invitation) ? [] : [{ kind: SHARED_SETUP_GAME, invitation }],
  );
}

/**
 * Each unstarted table as a membership that holds only its set-up. The browser that restores it is
 * a new device there: it is asked about the relay, and takes a seat.
 */
export const unstartedTablesForBackup = (): Record<string, string> =>
  Object.fromEntries(
    membershipsWithSetups().map(({ invitation, gathering }) => [
      MEMBERSHIP_PREFIX + invitation,
      JSON.stringify({ version: 1, value: { game: null, gathering } }),
    ]),
  );

export const isMembershipName = (name: string): boolean =>
  name.startsWith(MEMBERSHIP_PREFIX) && readInvitation(name).ok;

/** Removes a table's key, and this device's place at it, from this browser. */
export const forgetTable = (invitation: string): void => eraseValue(MEMBERSHIP_PREFIX + invitation);

/** Forgets the tables of erased games, except any that a remaining game is at. */
export function forgetTablesOf(erased: SaveMetadata[], remaining: SaveMetadata[]): void {
  // A game that has left its table holds no invitation, but the membership still names the game.
  const left = storedMemberships().filter(({ game }) => erased.some(({ id }) => id === game));
  const inUse = invitationsIn(remaining);
  for (const invitation of [...invitationsIn(erased), ...left.map((table) => table.invitation)])
    if (!inUse.includes(invitation)) forgetTable(invitation);
}
