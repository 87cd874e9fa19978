import { readdirSync, readFileSync, statSync } from "node:fs";
import type { ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "#cli/server.ts";

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const LATENCY_MS = 150;
const PACKET = 1460;
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
};

export interface Host {
  origin: string;
  throttled: boolean;
  /** When it last sent anything, by `performance.now()`. */
  busyAt: number;
  close(): void;
}

/** Serves a built site gzipped over one shared slow link, so that workers are slowed too. */
export async function host(dist: string): Promise<Host> {
  const files = new Map<string, Buffer>();
  for (const file of readdirSync(dist, { recursive: true, encoding: "utf8" })) {
    if (!statSync(join(dist, file)).isFile()) continue;
    const body = readFileSync(join(dist, file));
    files.set(`/${file}`, extname(file) in TYPES ? gzipSync(body) : body);
  }

  const queue: { response: ServerResponse; rest: Buffer }[] = [];
  let sentUntil = performance.now();
  const link = setInterval(() => {
    while (sentUntil < performance.now()) {
      const next = queue.shift();
      if (!next) return void (sentUntil = performance.now());
      if (next.response.destroyed) continue;
      const packet = next.rest.subarray(0, PACKET);
      sentUntil += packet.length / BYTES_PER_MS;
      site.busyAt = sentUntil;
      next.response.write(packet);
      if (next.rest.length > PACKET) queue.push({ ...next, rest: next.rest.subarray(PACKET) });
      else next.response.end();
    }
  }, 2);

  const server = await serve(
    (request, response) => {
      const path = (request.url ?? "").replace(/\?.*/, "").replace(/\/$/, "/index.html");
      const body = files.get(path) ?? Buffer.alloc(0);
      const type = TYPES[extname(path)];
      response.writeHead(files.has(path) ? 200 : 404, {
        "cache-control": "max-age=600",
        "content-length": body.length,
        ...(type && { "content-type": type, "content-encoding": "gzip" }),
      });
      if (site.throttled) setTimeout(() => queue.push({ response, rest: body }), LATENCY_MS);
      else response.end(body);
    },
    0,
    "127.0.0.1",
  );
  const site: Host = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    throttled: true,
    busyAt: 0,
    close() {
      clearInterval(link);
      server.close().closeAllConnections();
    },
  };
  return site;
}
