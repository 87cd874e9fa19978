// Serves a built site with its relay, in a process of its own, and answers any message with its memory.
import type { AddressInfo } from "node:net";
import { serveWithRelay } from "#cli/site.ts";

const { server } = await serveWithRelay(process.argv[2] ?? "", 0, "127.0.0.1");
process.send?.((server.address() as AddressInfo).port);
process.on("message", () => process.send?.(process.memoryUsage.rss()));
process.on("disconnect", () => process.exit());
