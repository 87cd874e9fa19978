import { Aedes } from "aedes";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { createWebSocketStream, WebSocketServer } from "ws";
import { LIMITS } from "#cli/relay/limits.ts";
import { embedRelay } from "#cli/relay/relay.ts";
import { serve } from "#cli/server.ts";
import { freePort } from "./ports.ts";

/** The relay of the `two-midnights` command. */
export async function embedded(port = 0, limits = {}) {
  const server = await serve((_, response) => response.writeHead(404).end(), port, "127.0.0.1");
  const stopRelay = await embedRelay(server, "/relay", { ...LIMITS, ...limits });
  port = server.address().port;
  async function stop() {
    server.close();
    await stopRelay();
  }
  return { port, address: `ws://127.0.0.1:${port}/relay`, stop };
}

/** The Mosquitto program to test against, if any. `.ci/run` names it. */
export const { MOSQUITTO } = process.env;

/** Mosquitto, set up as docs/hosting.md shows, but on loopback and with no certificate. */
export async function mosquitto(
  port = 0,
  { anonymous = true, acl = "topic readwrite two-midnights/#" } = {},
) {
  port ||= await freePort();
  const folder = mkdtempSync(join(tmpdir(), "two-midnights-"));
  writeFileSync(join(folder, "acl"), `${acl}\n`);
  writeFileSync(
    join(folder, "conf"),
    [
      // Started by root, it would become a user who cannot read this folder.
      "user root",
      "persistence false",
      "max_packet_size 1000005",
      "max_queued_messages 10000",
      "memory_limit 268435456",
      "set_tcp_nodelay true",
      `allow_anonymous ${anonymous}`,
      `acl_file ${join(folder, "acl")}`,
      // Version 2.0.11 will not start with a WebSocket listener alone.
      `listener ${await freePort()} 127.0.0.1`,
      `listener ${port} 127.0.0.1`,
      "protocol websockets",
      "socket_domain ipv4",
      "",
    ].join("\n"),
  );
  const child = spawn(MOSQUITTO, ["-c", join(folder, "conf")]);
  const ended = once(child, "exit").then(() => rmSync(folder, { recursive: true }));
  let log = "";
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => / running/.test((log += text)) && resolve());
    ended.then(() => reject(new Error(`Mosquitto did not start:\n${log}`)));
  });
  function stop() {
    child.kill("SIGKILL");
    return ended;
  }
  return { port, address: `ws://127.0.0.1:${port}/mqtt`, stop };
}

export const RELAYS = [
  { name: "the embedded relay", start: embedded },
  { name: "Mosquitto", start: mosquitto },
];

/** A broker that passes 10 messages a second from each client, and drops the rest with no word. */
export async function rateLimited() {
  const sentAt = new WeakMap();
  const counts = { dropped: 0 };
  const broker = await Aedes.createBroker({
    authorizePublish(client, packet, done) {
      const recent = (sentAt.get(client) ?? []).filter((time) => time > Date.now() - 1000);
      if (recent.length < 10) sentAt.set(client, [...recent, Date.now()]);
      else Object.assign(packet, { topic: `dropped/${++counts.dropped}`, retain: false });
      done(null);
    },
  });
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => broker.handle(createWebSocketStream(socket)));
  await once(server, "listening");
  const stop = () => new Promise((done) => broker.close(() => done(server.close())));
  return { address: `ws://127.0.0.1:${server.address().port}/`, counts, stop };
}

/** The relay, reached through a link that carries 1.6 Mbit/s each way. */
export async function behindSlowLink(relay) {
  const BYTES_PER_MS = 200;
  async function* paced(chunks) {
    for await (const chunk of chunks) {
      await sleep(chunk.length / BYTES_PER_MS);
      yield chunk;
    }
  }
  const link = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: relay.port, host: "127.0.0.1", noDelay: true });
    pipeline(near, paced, far, () => near.destroy());
    pipeline(far, paced, near, () => far.destroy());
  }).listen(0, "127.0.0.1");
  await once(link, "listening");
  function stop() {
    link.close();
    return relay.stop();
  }
  return { address: relay.address.replace(relay.port, link.address().port), stop };
}
