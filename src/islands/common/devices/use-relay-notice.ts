import { useLayoutEffect, useState } from "preact/hooks";
import { relayNotice } from "../../../state/devices/relays.ts";
import type { RelayNotice } from "../../../sync/addresses.ts";

/** What this site says of relays: undefined until it has answered, and null if it cannot. */
export function useRelayNotice(): RelayNotice | null | undefined {
  const [notice, setNotice] = useState<RelayNotice | null>();
  useLayoutEffect(() => void relayNotice().then(setNotice), []);
  return notice;
}
