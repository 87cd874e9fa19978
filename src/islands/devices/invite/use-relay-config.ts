import { useLayoutEffect, useState } from "preact/hooks";
import { fetchRelayConfig } from "#state/devices/relays.ts";
import type { RelayConfig } from "#sync/addresses.ts";

/** What this site says of relays: undefined until it has answered, and null if it cannot. */
export function useRelayConfig(): RelayConfig | null | undefined {
  const [config, setConfig] = useState<RelayConfig | null>();
  useLayoutEffect(() => void fetchRelayConfig().then(setConfig), []);
  return config;
}
