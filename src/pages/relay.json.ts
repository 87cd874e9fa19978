import { relayFrom } from "#build/location.ts";
import type { RelayConfig } from "#sync/addresses.ts";

export const GET = () => Response.json({ relay: relayFrom(process.env) } satisfies RelayConfig);
