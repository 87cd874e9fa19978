/** Whether a host name means "this computer", and so is of no use to anyone else's phone. */
export const isLoopback = (hostname: string): boolean =>
  /^((.+\.)?localhost|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/.test(hostname);

/** `URL.canParse` is newer than the oldest browsers that the site works in. */
function isUrl(address: string): boolean {
  try {
    new URL(address);
    return true;
  } catch {
    return false;
  }
}

/** Why a text is not the address of a relay, if it is not. */
export function whyNotRelay(address: string): string | undefined {
  if (!/^wss?:\/\/\S+$/.test(address) || !isUrl(address))
    return "A relay's address looks like wss://relay.example.org/mqtt.";
  const { username, password, hash } = new URL(address);
  if (username || password || hash) return "A relay's address can hold no name, password or #.";
  if (address.length > 200) return "A relay's address can be 200 characters at most.";
}

/** What a site says of relays, at `relay.json`. */
export interface RelayConfig {
  /** The owner's RELAY_URL. */
  relay?: string;
  /** Present when the command serves the site: the origins at which its network can reach it. */
  embedded?: string[];
}
