import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { isOwnComputer, type RelayNotice } from "../sync/addresses.ts";
import { embedRelay } from "./relay/relay.ts";
import { baseOf, serve, siteHandler } from "./server.ts";

export const originOf = (host: string, port: number): string =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}`;

/** The origins at which other devices can reach a listener, with a home network's first. */
export function originsOf({ address, port }: AddressInfo, cards = networkInterfaces()): string[] {
  if (address !== "0.0.0.0" && address !== "::")
    return isOwnComputer(address) ? [] : [originOf(address, port)];
  const atHome = (host: string) => Number(host.startsWith("192.168."));
  return Object.values(cards)
    .flatMap((card) => card ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((card) => card.address)
    .sort((a, b) => atHome(b) - atHome(a))
    .map((host) => originOf(host, port));
}

export interface Running {
  server: Server;
  stop(): Promise<void>;
}

/** Serves a built site together with its relay. */
export async function serveWithRelay(dist: string, port: number, host: string): Promise<Running> {
  const base = baseOf(dist);
  const files = siteHandler(dist);
  const built = JSON.parse(readFileSync(join(dist, "relay.json"), "utf8")) as RelayNotice;
  const server: Server = await serve(
    (request, response) => {
      if (request.url !== `${base}relay.json`) return files(request, response);
      // Anyone else has already found an address that works.
      const isHere = isOwnComputer(request.socket.remoteAddress ?? "");
      const embedded = isHere ? originsOf(server.address() as AddressInfo) : [];
      response
        .writeHead(200, { "content-type": "application/json", "cache-control": "no-store" })
        .end(JSON.stringify({ ...built, embedded } satisfies RelayNotice));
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
