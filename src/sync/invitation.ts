import { whyNotRelay } from "./addresses.ts";
import { fromBase64, toBase64 } from "#saves/base64.ts";
import { ROOM_BYTES } from "./topics.ts";

const MARK = "table=";
const VERSION = 1;
const KEY_BYTES = 32;
const SECRET_LENGTH = 2 * (ROOM_BYTES + KEY_BYTES);

/** A whole number from 0 to n − 1, at random. */
export type RandomBelow = (n: number) => number;

/** All that it takes to be at a table. */
export interface Invitation {
  /** Empty for the relay of whichever address serves the page. */
  relay: string;
  room: string;
  key: string;
}

export type ParsedInvitation = { ok: true; invitation: Invitation } | { ok: false; reason: string };

export const randomHex = (bytes: number, randomBelow: RandomBelow): string =>
  Array.from({ length: 2 * bytes }, () => randomBelow(16).toString(16)).join("");

export const newInvitation = (relay: string, randomBelow: RandomBelow): Invitation => ({
  relay,
  room: randomHex(ROOM_BYTES, randomBelow),
  key: randomHex(KEY_BYTES, randomBelow),
});

/** A link's fragment. It ends on a run of known length, which tells a cut link from a changed one. */
export const invitationCode = ({ relay, room, key }: Invitation): string =>
  `${MARK}${VERSION}.${toBase64(new TextEncoder().encode(relay))}.${room}${key}`;

function relayIn(text: string): string | null {
  try {
    const relay = new TextDecoder().decode(fromBase64(text));
    return relay && whyNotRelay(relay) ? null : relay;
  } catch {
    return null;
  }
}

/** Reads an invitation from a link or its fragment, however a chat app wrapped it. */
export function readInvitation(link: string): ParsedInvitation {
  const refuse = (fault: string): ParsedInvitation => ({
    ok: false,
    reason: `The link was ${fault} on its way here. Ask for it again.`,
  });
  const plain = link.replace(/%3D/gi, "=").replace(/%(20|0A|0D|E2%80%8B)|[\s\p{Cf}]/giu, "");
  const [version = "", place = "", tail = ""] = (plain.split(MARK)[1] ?? "").split(".");
  if (Number(version) > VERSION)
    return {
      ok: false,
      reason: "This invitation was made by a newer version of the site. Reload, and try again.",
    };
  if (tail.length < SECRET_LENGTH) return refuse("cut short");
  const secret = /^[\da-f]*/.exec(tail)?.[0] ?? "";
  const relay = relayIn(place);
  if (version !== `${VERSION}` || relay === null || secret.length !== SECRET_LENGTH)
    return refuse("changed");
  const split = 2 * ROOM_BYTES;
  return {
    ok: true,
    invitation: { relay, room: secret.slice(0, split), key: secret.slice(split) },
  };
}
