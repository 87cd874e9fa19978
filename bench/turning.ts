// Playwright turns prerendering off, so this one journey is driven by Puppeteer, for both sites.
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { chromiumPath } from "../scripts/chromium.ts";
import { CHAPTER } from "./reading.ts";
import type { Host } from "./server.ts";

/** Reading a chapter takes minutes, by which time a site has fetched all that it means to. */
const QUIET_MS = 2500;
const ARRIVAL_MS = 3000;
/** How long the link is on screen before the finger lands, and how long the finger stays. */
const [GLANCE_MS, PRESS_MS] = [1000, 80];

/** From the tap on "next" at the foot of a chapter to the first paint of the next one's text. */
export async function nextChapter(host: Host): Promise<number> {
  const browser = await puppeteer.launch({
    executablePath: chromiumPath(),
    args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    defaultViewport: { width: 390, height: 664, hasTouch: true, isMobile: true },
  });
  try {
    const page = await browser.newPage();
    await page.emulateCPUThrottling(4);
    await page.goto(host.origin + CHAPTER);
    while (performance.now() - host.busyAt < QUIET_MS) await sleep(100);
    await page.evaluate(`
      document.querySelector("a[rel=next]").scrollIntoView({ block: "center" });
      addEventListener("click", (event) => (localStorage.tapped = performance.timeOrigin + event.timeStamp), true);
    `);
    await sleep(GLANCE_MS);
    const point = await (await page.$("a[rel=next]"))?.clickablePoint();
    if (!point) throw new Error(`${CHAPTER} has no link to the next chapter.`);
    await page.touchscreen.touchStart(point.x, point.y);
    await sleep(PRESS_MS);
    // A prerendered page takes this one's place at once, which can cut off the driver's reply and its
    // hold on the tab. So the result is read over a new connection.
    await page.touchscreen.touchEnd().catch(() => undefined);
    await sleep(ARRIVAL_MS);
    const again = await puppeteer.connect({
      browserWSEndpoint: browser.wsEndpoint(),
      defaultViewport: null,
    });
    const next = (await again.pages()).find(
      (tab) => tab.url().startsWith(host.origin) && !tab.url().endsWith(CHAPTER),
    );
    if (!next) throw new Error("The tap led nowhere.");
    return Number(
      await next.evaluate(`
        performance.timeOrigin + performance.getEntriesByName("first-contentful-paint")[0].startTime - localStorage.tapped
      `),
    );
  } finally {
    await browser.close();
  }
}
