import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { roomBroker } from "./broker.ts";
import { guarded, transit } from "./connection.ts";
import { LIMITS } from "./limits.ts";

function turnAway(socket: Duplex, status: string): void {
  socket.on("error", () => undefined);
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

/** Lets devices meet at one path of a server. It resolves to the way to stop. */
export async function embedRelay(
  server: Server,
  path: string,
  limits = LIMITS,
): Promise<() => Promise<void>> {
  const broker = await roomBroker(limits);
  const memory = transit(limits.inTransit);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.frame,
  });

  const upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    if (request.url !== path) return turnAway(socket, "404 Not Found");
    if (sockets.clients.size >= limits.connections)
      return turnAway(socket, "503 Service Unavailable");
    sockets.handleUpgrade(request, socket, head, (client) =>
      broker.handle(guarded(client, socket, limits, memory), request),
    );
  };
  server.on("upgrade", upgrade);

  return () => {
    server.off("upgrade", upgrade);
    for (const client of sockets.clients) client.terminate();
    return new Promise((resolve) => broker.close(resolve));
  };
}
