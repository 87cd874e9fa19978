import type { Browser, Page } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { sum } from "../src/rules/dice.ts";
import { median, onPhone, settle, slowPage } from "./phone.ts";
import type { Host } from "./server.ts";

/** The chapter with the most JavaScript. */
const CHAPTER = "/six-hours/rolling/";

/** Where a site keeps its search and its link to the next chapter. */
export interface Site {
  host: Host;
  open: string;
  input: string;
  result: string;
}

const paintOf = (page: Page) =>
  page.evaluate(() => {
    const entries = (type: string) => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type, buffered: true });
      return observer.takeRecords() as (PerformanceEntry & { value: number })[];
    };
    return {
      lcp: entries("largest-contentful-paint").at(-1)?.startTime ?? NaN,
      shift: entries("layout-shift").reduce((all, { value }) => all + value, 0),
    };
  });

/** From pressing Search, with the word typed as soon as there is a field, to the frame with a result. */
const timeSearch = (page: Page, { open, input, result }: Site) =>
  page.evaluate(
    async ([open, input, result]) => {
      const appears = async (selector: string) => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return document.querySelector(selector) as HTMLInputElement;
      };
      const start = performance.now();
      (await appears(open)).click();
      const field = await appears(input);
      field.value = "reserve";
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await appears(result);
      return performance.now() - start;
    },
    [open, input, result] as const,
  );

async function timeNextChapter(page: Page): Promise<number> {
  await page.locator("a[rel=next]").dispatchEvent("click");
  await page.waitForURL((url) => url.pathname !== CHAPTER);
  // Asking the page anything loads Playwright's script into it, which would hold up the paint.
  await page.waitForTimeout(1000);
  await settle(page);
  return (await paintOf(page)).lcp;
}

/** A first visit: the chapter, a search, then the next chapter. */
export const firstVisit = (browser: Browser, site: Site) =>
  onPhone(browser, site.host.origin, async (context) => {
    const page = await slowPage(context);
    await page.goto(CHAPTER);
    await settle(page);
    await page.waitForTimeout(1000);
    return {
      ...(await paintOf(page)),
      search: await timeSearch(page, site),
      next: await timeNextChapter(page),
    };
  });

/** A later visit, once the service worker has everything. */
export const laterVisit = (browser: Browser, site: Site) =>
  onPhone(browser, site.host.origin, async (context) => {
    const { host } = site;
    host.throttled = false;
    host.sent = [];
    const first = await context.newPage();
    await first.goto("/about/");
    await first.waitForFunction(() => navigator.serviceWorker.controller);
    const precache = sum(
      host.sent
        .slice(host.sent.findIndex(({ path }) => path === "/sw.js"))
        .map(({ bytes }) => bytes),
    );
    await first.close();
    host.throttled = true;

    const page = await slowPage(context);
    await page.goto(CHAPTER);
    await settle(page);
    await page.waitForTimeout(1000);
    return { precache, search: await timeSearch(page, site), next: await timeNextChapter(page) };
  });

/** The gzipped JavaScript, inline scripts included, of the median and the heaviest chapter. */
export async function scriptSizes(browser: Browser, { host }: Site, paths: string[]) {
  host.throttled = false;
  const sizes: number[] = [];
  for (const path of paths) {
    const size = await onPhone(
      browser,
      host.origin,
      async (context) => {
        const page = await context.newPage();
        await page.goto(`/${path}`);
        await settle(page);
        const inline = gzipSync(
          (await page.locator("script:not([src])").allTextContents()).join(""),
        ).length;
        const files = await page.evaluate(() =>
          (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
            .filter(({ name }) => name.endsWith(".js"))
            .map(({ encodedBodySize }) => encodedBodySize),
        );
        return inline + sum(files);
      },
      "block",
    );
    sizes.push(size);
  }
  host.throttled = true;
  return { median: median(sizes), most: Math.max(...sizes) };
}
