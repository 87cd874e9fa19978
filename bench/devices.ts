import type { Browser } from "@playwright/test";
import mqtt from "mqtt";
import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { liveTopic, roomFilter } from "#sync/topics.ts";
import { longTable } from "./long-table.ts";
import { median } from "./phone.ts";
import { ratio, row, RUNS } from "./report.ts";
import { screenlessTable } from "./tables.ts";
import { eightPhones, farAway } from "./together.ts";

const TABLES = 100;
const MOVE_EVERY_MS = 5000;
/** The round trip of the slow link that the other figures use. */
const FAR_MS = 150;

const relayAt = (port: number) => `ws://127.0.0.1:${port}/relay`;
const start = (script: string, ...args: (string | number)[]) =>
  fork(new URL(script, import.meta.url), args.map(String));
const answer = async <T>(child: ChildProcess) => (await once(child, "message"))[0] as T;
const ask = <T>(child: ChildProcess) => (child.send("?"), answer<T>(child));
const verdict = (met: boolean) => (met ? "met" : "**missed**");

/** For each run, the median time that a message the size of a move takes to come back. */
async function roundTrips(port: number, samples: number): Promise<number[]> {
  const room = "0".repeat(24);
  const client = await mqtt.connectAsync(relayAt(port));
  await client.subscribeAsync(roomFilter(room));
  const runs: number[] = [];
  while (runs.length < RUNS) {
    const times: number[] = [];
    while (times.length < samples) {
      await sleep(47);
      const sent = performance.now();
      client.publish(liveTopic(room), Buffer.alloc(1000));
      await new Promise((heard) => client.once("message", heard));
      times.push(performance.now() - sent);
    }
    runs.push(median(times));
  }
  await client.endAsync();
  return runs;
}

async function latency(browser: Browser, port: number, link: string): Promise<void> {
  const trips = await roundTrips(port, 10);
  const { alone, two, eight } = await eightPhones(browser, port, RUNS);
  const floor = alone.map((time, run) => time + (trips[run] ?? NaN));
  const against = `${link}, × (round trip + tap to paint)`;
  ratio(`A roll shows on the last of 7 other phones, ${against}`, eight, floor, 1.5);
  ratio(`A roll shows on the only other phone, ${against}`, two, floor, 1.5);
}

async function traffic(port: number): Promise<void> {
  const table = await screenlessTable(relayAt(port));
  const listener = await mqtt.connectAsync(relayAt(port));
  let bytes = 0;
  listener.on("message", (topic, payload) => (bytes += topic.length + payload.length));
  await listener.subscribeAsync(roomFilter(table.room));
  async function bytesAMove(moves: number): Promise<number> {
    await sleep(500);
    bytes = 0;
    for (let made = 0; made < moves; made++) await table.move();
    await sleep(500);
    return bytes / moves;
  }
  // Each stretch is long enough to include the checkpoints that its moves cause.
  const [early, late] = [await bytesAMove(1000), await bytesAMove(1000)];
  table.close();
  await listener.endAsync();
  row(
    "Traffic a move in the second 1,000 moves, × in the first",
    `${Math.round(late)} B`,
    `${Math.round(early)} B`,
    (late / early).toFixed(2),
    "no growth, within 5%",
    verdict(late / early <= 1.05),
  );
}

async function load(relay: ChildProcess, port: number): Promise<void> {
  const megabytes = async () => `${Math.round((await ask<number>(relay)) / 1e6)} MB`;
  const [idle, idleMemory] = [median(await roundTrips(port, 100)), await megabytes()];
  const tables = start("tables-process.ts", relayAt(port), TABLES, MOVE_EVERY_MS);
  try {
    await answer(tables);
    await sleep(MOVE_EVERY_MS);
    const busy = median(await roundTrips(port, 100));
    if (!(await ask<boolean>(tables))) throw new Error("The relay dropped a device.");
    row(
      `The relay's round trip with ${TABLES} tables of 8, × idle`,
      `${busy.toFixed(2)} ms`,
      `${idle.toFixed(2)} ms`,
      (busy / idle).toFixed(2),
      "2 ×",
      verdict(busy / idle <= 2),
    );
    row(
      "The relay's memory with those tables, and idle",
      await megabytes(),
      idleMemory,
      "",
      "",
      "",
    );
  } finally {
    tables.kill();
  }
}

/** A table across devices, at the embedded relay. `site` is a folder built for the base path `/`. */
export async function devices(browser: Browser, site: string): Promise<void> {
  const relay = start("relay-process.ts", site);
  const port = await answer<number>(relay);
  const far = await farAway(port, FAR_MS);
  try {
    await load(relay, port);
    await traffic(port);
    await latency(browser, far.port, `over a ${FAR_MS} ms link`);
    await latency(browser, port, "over loopback");
  } finally {
    far.close();
    relay.kill();
  }
}

/** A long game across devices, at the embedded relay. */
export async function longGame(browser: Browser, site: string): Promise<void> {
  const relay = start("relay-process.ts", site);
  try {
    await longTable(browser, await answer<number>(relay));
  } finally {
    relay.kill();
  }
}
