import type { Browser, BrowserContext, Page } from "@playwright/test";

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

export const median = (values: number[]): number => quantile(values, 0.5);

/** Runs a measurement in a fresh phone-sized browser profile. */
export async function onPhone<T>(
  browser: Browser,
  baseURL: string,
  measure: (context: BrowserContext) => Promise<T>,
  serviceWorkers: "allow" | "block" = "allow",
): Promise<T> {
  const context = await browser.newContext({
    baseURL,
    serviceWorkers,
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    isMobile: true,
  });
  // tsx wraps named functions in this helper, including those that are sent to the page.
  await context.addInitScript("globalThis.__name = (fn) => fn");
  try {
    return await measure(context);
  } finally {
    await context.close();
  }
}

export async function slowPage(context: BrowserContext, rate = 4): Promise<Page> {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  return page;
}

export async function settle(page: Page): Promise<void> {
  await page.waitForFunction(
    () => document.readyState === "complete" && !document.querySelector("astro-island[ssr]"),
  );
  await page.waitForTimeout(700);
}
