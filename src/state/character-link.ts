import * as v from "valibot";
import { GAME_IDS, GAMES, type GameId } from "#games.ts";
import { fromBase64, toBase64 } from "#saves/base64.ts";

const FRAGMENT_KEY = "character=";
const VERSION = 1;

export type LinkedCharacter<T> = { ok: true; character: T } | { ok: false; reason: string };

/** FNV-1a: enough to detect a changed character. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/**
 * `character=<version>.<length>.<base64url JSON>.<checksum>`. The length tells a cut link from a
 * changed one, and ending on the checksum keeps chat apps from trimming a final `-` or `_`.
 */
export function characterFragment(game: GameId, character: unknown): string {
  const data = toBase64(new TextEncoder().encode(JSON.stringify({ game, character })));
  return `#${FRAGMENT_KEY}${VERSION}.${data.length}.${data}.${checksum(data)}`;
}

function decode(data: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64(data)));
  } catch {
    return null;
  }
}

/** Reads a character from a whole link or its fragment, however a chat app wrapped it. */
export function readCharacterLink<T>(
  link: string,
  game: GameId,
  shape: v.GenericSchema<T>,
): LinkedCharacter<T> {
  const refuse = (reason: string): LinkedCharacter<T> => ({
    ok: false,
    reason: `${reason} Ask for the link again.`,
  });
  // Chat and mail apps add percent escapes, line breaks and zero-width spaces.
  const unwrapped = link
    .replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/%E2%80%8B|[\s\p{Cf}]/giu, "");
  const at = unwrapped.indexOf(FRAGMENT_KEY);
  if (at < 0) return refuse("This link holds no character. It may have been cut short.");
  const body = unwrapped.slice(at + FRAGMENT_KEY.length);
  const [version = "", length = "", data = "", sum = ""] = body.split(".");
  if (/^\d+$/.test(version) && Number(version) > VERSION)
    return {
      ok: false,
      reason: "This link was made by a newer version of the site. Reload, and try again.",
    };
  const fullLength = `${version}.${length}.`.length + Number(length) + 9;
  if (sum.length < 8 && body.length < fullLength)
    return refuse("This link was cut short on its way here.");
  if (sum.slice(0, 8) !== checksum(data)) return refuse("This link was changed on its way here.");

  const payload = decode(data);
  if (!v.is(v.object({ game: v.picklist(GAME_IDS), character: v.unknown() }), payload))
    return refuse("This link holds no character that can be read.");
  if (payload.game !== game)
    return { ok: false, reason: `This character belongs to ${GAMES[payload.game].name}.` };
  const parsed = v.safeParse(shape, payload.character);
  return parsed.success
    ? { ok: true, character: parsed.output }
    : refuse("The character in this link is incomplete.");
}
