import type { Browser, Page } from "@playwright/test";
import { median, onPhone, settle, slowPage } from "./phone.ts";
import type { Host } from "./server.ts";

/** A chapter with as many demos as any, and the full roller. */
export const CHAPTER = "/six-hours/rolling/";
/** Each finds other sections than the one before it. */
const WORDS = ["kitty", "thwart", "burn", "swap", "epilogue"];

/** Where a site keeps its search. */
export interface Site {
  host: Host;
  open: string;
  input: string;
  result: string;
}

export const paintOf = (page: Page) =>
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

/** From pressing Search, if it is shut, and putting a word in its field, to the frame with new results. */
const timeSearch = (page: Page, { open, input, result }: Site, word: string) =>
  page.evaluate(
    async ([open, input, result, word]) => {
      const find = (selector: string) => document.querySelector<HTMLInputElement>(selector);
      const until = async (holds: () => unknown) => {
        while (!holds()) await new Promise(requestAnimationFrame);
      };
      const before = find(result)?.textContent;
      const start = performance.now();
      if (!before) find(open)?.click();
      await until(() => find(input));
      const field = find(input) as HTMLInputElement;
      field.value = word;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await until(() => find(result) && find(result)?.textContent !== before);
      return performance.now() - start;
    },
    [open, input, result, word] as const,
  );

/** A first visit: the chapter, a search, then other words once their part of the index is loaded. */
export const firstVisit = (browser: Browser, site: Site) =>
  onPhone(browser, site.host.origin, async (context) => {
    const page = await slowPage(context);
    await page.goto(CHAPTER);
    await settle(page);
    await page.waitForTimeout(1000);
    const { lcp } = await paintOf(page);
    const search = await timeSearch(page, site, "reserve");
    const keystrokes: number[] = [];
    for (const word of [...WORDS, ...WORDS]) {
      await page.waitForTimeout(200);
      keystrokes.push(await timeSearch(page, site, word));
    }
    return { lcp, search, keystroke: median(keystrokes.slice(WORDS.length)) };
  });

declare global {
  var answered: number | undefined;
}

/** From asking for a page, cold, until its first such button changes something when it is pressed. */
export const firstAnswer = (browser: Browser, { origin }: Host, path: string, button: string) =>
  onPhone(browser, origin, async (context) => {
    const page = await slowPage(context);
    await page.addInitScript(async (button) => {
      for (;;) {
        await new Promise(requestAnimationFrame);
        const target = document.querySelector<HTMLElement>(button);
        const island = target?.closest("astro-island:not([ssr])");
        if (!island) continue;
        const before = island.innerHTML;
        target?.click();
        await new Promise(requestAnimationFrame);
        if (island.innerHTML !== before) return void (globalThis.answered = performance.now());
      }
    }, button);
    await page.goto(path);
    await page.waitForTimeout(2000);
    return Number(await (await page.waitForFunction(() => globalThis.answered)).jsonValue());
  });
