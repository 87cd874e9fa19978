import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { isLoopback, type RelayConfig } from "../sync/addresses.ts";
import { originsOf } from "./origins.ts";
import { embedRelay } from "./relay/relay.ts";
import { baseOf, serve, siteHandler } from "./server.ts";

export interface Running {
  server: Server;
  stop(): Promise<void>;
}

/** Serves a built site together with its relay. */
export async function serveWithRelay(dist: string, port: number, host: string): Promise<Running> {
  const base = baseOf(dist);
  const files = siteHandler(dist);
  const built = JSON.parse(readFileSync(join(dist, "relay.json"), "utf8")) as RelayConfig;
  const server: Server = await serve(
    (request, response) => {
      if (request.url !== `${base}relay.json`) return files(request, response);
      // Anyone else has already found an address that works.
      const isHere = isLoopback(request.socket.remoteAddress ?? "");
      const embedded = isHere ? originsOf(server.address() as AddressInfo) : [];
      response
        .writeHead(200, { "content-type": "application/json", "cache-control": "no-store" })
        .end(JSON.stringify({ ...built, embedded } satisfies RelayConfig));
    },
    port,
    host,
  );
  const stopRelay = await embedRelay(server, `${base}relay`);
  return {
    server,
    async stop() {
      server.close();
      server.closeAllConnections();
      await stopRelay();
    },
  };
}
