import type { Browser, Page } from "@playwright/test";
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { median } from "./phone.ts";
import { DEVICES } from "./tables.ts";

const ROLLS = 6;
/** Long enough for dice to land, and for a tap not to be a double one. */
const PAUSE_MS = 1200;

declare global {
  var times: { tap: number; paint: number };
}

/** Stands before a port, and holds everything back for half a round trip each way. */
export async function farAway(port: number, roundTripMs: number) {
  function pass(from: Socket, to: Socket): void {
    from.on("data", (data) => setTimeout(() => to.write(data), roundTripMs / 2));
    from.on("error", () => to.destroy()).on("close", () => to.destroy());
  }
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: (server.address() as AddressInfo).port, close: () => server.close() };
}

async function tap(page: Page, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    await page.getByRole("button", { name }).first().click();
    await page.waitForTimeout(400);
  }
}

/** Notes, by a clock that all pages share, the last tap and the paint that follows each new step. */
const watch = (page: Page) =>
  page.evaluate(() => {
    globalThis.times = { tap: NaN, paint: NaN };
    addEventListener(
      "pointerup",
      (up) => (times.tap = performance.timeOrigin + up.timeStamp),
      true,
    );
    const stepNow = () => document.querySelector("[data-step]")?.ariaLabel;
    const afterPaint = new MessageChannel();
    afterPaint.port1.onmessage = () => (times.paint = performance.timeOrigin + performance.now());
    let step = stepNow();
    new MutationObserver(() => {
      if (step !== stepNow()) requestAnimationFrame(() => afterPaint.port2.postMessage(0));
      step = stepNow();
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
  });

/** The median time from a tap on Roll until the last of some pages has painted the dice. */
async function rollToPaint(roller: Page, watchers: Page[]): Promise<number> {
  const delays: number[] = [];
  for (let roll = 0; roll < ROLLS; roll++) {
    await tap(roller, /^Roll \d/);
    await roller.waitForTimeout(PAUSE_MS);
    const tapped = await roller.evaluate(() => times.tap);
    const painted = await Promise.all(watchers.map((page) => page.evaluate(() => times.paint)));
    if (!painted.every((time) => time > tapped)) throw new Error("A device did not show the roll.");
    delays.push(Math.max(...painted) - tapped);
    await tap(roller, "Undo");
    await roller.waitForTimeout(PAUSE_MS / 2);
  }
  return median(delays);
}

/** Times rolls at one screen, and then seats eight phones, each a browser profile on this machine. */
export async function eightPhones(browser: Browser, port: number, runs: number) {
  const pages: Page[] = [];
  async function phone(address: string): Promise<Page> {
    const viewport = { width: 390, height: 664 };
    const page = await browser.newPage({ viewport, serviceWorkers: "block" });
    pages.push(page);
    // tsx wraps named functions in this helper, including those that are sent to the page.
    await page.addInitScript("globalThis.__name = (fn) => fn");
    await page.goto(address);
    return page;
  }
  async function timed(watchers: Page[]): Promise<number[]> {
    const times: number[] = [];
    for (const page of watchers) await watch(page);
    while (times.length < runs) times.push(await rollToPaint(host, watchers));
    return times;
  }

  const host = await phone(`http://127.0.0.1:${port}/midnight-and-sea/play/`);
  await tap(
    host,
    `${DEVICES} players`,
    "Begin in Midnight",
    "Skip the introductions",
    "The scene is set",
  );
  await tap(host, /^when .*\d dice$/, /^Stake 3/);
  const alone = await timed([host]);

  await tap(host, "Menu", "Play on several devices");
  const link = await host.getByLabel("Whoever has this link can join").inputValue();
  await tap(host, / Free$/, "Close");
  async function seatAnother(): Promise<void> {
    const page = await phone(link);
    await page.getByRole("button", { name: `${pages.length} devices connected` }).waitFor();
    await tap(page, / Free$/);
  }
  // Eight browsers share this machine's cores, as eight phones would not. Two show what that costs.
  await seatAnother();
  const two = await timed(pages.slice(1));
  while (pages.length < DEVICES) await seatAnother();
  const eight = await timed(pages.slice(1));
  for (const page of pages) await page.close();
  return { alone, two, eight };
}
