import * as v from "valibot";
import type { GameId } from "#games.ts";
import { text, texts } from "#saves/format/shapes.ts";
import { url } from "#site.ts";
import { isLoopback, whyNotRelay, type RelayConfig } from "#sync/addresses.ts";
import { invitationCode, type Invitation } from "#sync/invitation.ts";

/** Free brokers that their owners offer for trials. */
export const PUBLIC_RELAYS = [{ address: "wss://broker.emqx.io:8084/mqtt", runBy: "EMQX" }];

const configShape = v.object({ relay: v.optional(text), embedded: v.optional(texts) });

/** What this site says of relays, or null if it cannot be reached. */
export const fetchRelayConfig = (): Promise<RelayConfig | null> =>
  fetch(url("relay.json"), { cache: "no-cache" })
    .then(async (response) => v.parse(configShape, await response.json()))
    .catch(() => null);

export const addressOf = ({ relay }: Pick<Invitation, "relay">): string =>
  relay || location.origin.replace(/^http/, "ws") + url("relay");

export const hostOf = (invitation: Pick<Invitation, "relay">): string =>
  new URL(addressOf(invitation)).host;

/** Why this page cannot use a relay, if it cannot. */
export function whyUnusable(address: string): string | undefined {
  const why = whyNotRelay(address);
  if (why || location.protocol !== "https:" || address.startsWith("wss:")) return why;
  return "This site is on HTTPS, so the browser allows it only a relay that begins wss://.";
}

export interface Links {
  /** The same invitation at each address that other devices may be able to reach. */
  links: string[];
  /** What only this computer can reach, if anything. */
  unreachable?: "site" | "relay";
}

export function linksTo(gameId: GameId, invitation: Invitation, site?: RelayConfig | null): Links {
  const isLocal = isLoopback(location.hostname);
  const origins = isLocal && site?.embedded?.length ? site.embedded : [location.origin];
  const links = origins.map(
    (origin) => `${origin}${url(`${gameId}/play/`)}#${invitationCode(invitation)}`,
  );
  if (site === undefined) return { links };
  if (isLocal && !site?.embedded?.length) return { links, unreachable: "site" };
  if (invitation.relay && isLoopback(new URL(invitation.relay).hostname))
    return { links, unreachable: "relay" };
  return { links };
}
