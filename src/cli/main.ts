#!/usr/bin/env node
import { existsSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { originOf, originsOf } from "./origins.ts";
import { baseOf } from "./server.ts";
import { serveWithRelay } from "./site.ts";

const HELP = `Usage: two-midnights [--port <number>] [--host <address>]

Serves the Two Midnights rulebook from this computer, with a relay at which
the devices of a table can meet.

  --port <number>   the port to listen on (default 4321; 0 picks a free one)
  --host <address>  the address to listen on (default 127.0.0.1, this computer only;
                    0.0.0.0 lets the phones on your network join)
  -h, --help        show this text

Saved games belong to one address, so keep to the same host and port.`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "4321" },
      host: { type: "string", default: "127.0.0.1" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  const { port, host } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port takes a number from 0 to 65535, not “${port}”.`);
  if (!host.trim()) throw new Error("--host takes an address, such as 127.0.0.1.");
  const dist = fileURLToPath(new URL("../../dist", import.meta.url));
  if (!existsSync(`${dist}/relay.json`))
    throw new Error("The site is not built yet. Run npm run build.");

  const { server } = await serveWithRelay(dist, Number(port), host).catch(
    (error: NodeJS.ErrnoException) => {
      throw new Error(
        error.code === "EADDRINUSE"
          ? `Port ${port} is in use. Choose another with --port.`
          : `Cannot listen on ${host}, port ${port}: ${error.message}`,
      );
    },
  );
  const address = server.address() as AddressInfo;
  const [base, own] = [baseOf(dist), originOf(host, address.port)];
  console.log(`Two Midnights is at ${own}${base} (Ctrl-C stops it)`);
  for (const origin of originsOf(address))
    if (origin !== own) console.log(`Other devices on your network can open ${origin}${base}`);
}

main().catch((error: Error) => {
  console.error(`two-midnights: ${error.message}\nSee two-midnights --help.`);
  process.exitCode = 1;
});
