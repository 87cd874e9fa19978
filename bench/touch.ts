import type { Locator, Page } from "@playwright/test";
import { DOUBLE_TAP_MS } from "#client/double-tap.ts";

declare global {
  var delays: number[];
}

/** A bare touch and a quick player's pause. Playwright's own tap runs checks in the page, which would be timed too. */
export async function touch(target: Locator): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  await target.page().touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await target.page().waitForTimeout(DOUBLE_TAP_MS);
}

export async function tap(page: Page, ...names: RegExp[]): Promise<void> {
  for (const name of names) await touch(page.getByRole("button", { name }).first());
}

/** The time from each event of this type, while `act` runs, to just after the next frame is painted. */
export async function delaysOf(
  page: Page,
  type: string,
  act: () => Promise<void>,
): Promise<number[]> {
  const recording = await page.evaluateHandle((type) => {
    globalThis.delays = [];
    const stop = new AbortController();
    const afterPaint = ({ timeStamp }: Event) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => delays.push(performance.now() - timeStamp);
      requestAnimationFrame(() => channel.port2.postMessage(0));
    };
    addEventListener(type, afterPaint, { capture: true, signal: stop.signal });
    return stop;
  }, type);
  await act();
  const times = await recording.evaluate((stop) => (stop.abort(), delays));
  if (!times.length) throw new Error(`No “${type}” was timed.`);
  return times;
}

const FRAME_MS = 1000 / 60;
/** As long as dice take to land, or a world to turn. */
const MOTION_MS = 700;

/** The share of frames that are skipped in the motion that follows a tap's first paint. */
export async function droppedAfter(page: Page, name: RegExp): Promise<number> {
  const watch = await page.evaluateHandle((span) => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    async function frames() {
      await new Promise((tapped) => addEventListener("click", tapped, { once: true }));
      await frame();
      const times = [await frame()];
      while ((times.at(-1) ?? 0) - (times[0] ?? 0) < span) times.push(await frame());
      return times;
    }
    return { times: frames() };
  }, MOTION_MS);
  await tap(page, name);
  await page.waitForTimeout(MOTION_MS);
  const times = await watch.evaluate(({ times }) => times);
  const due = Math.round(((times.at(-1) ?? 0) - (times[0] ?? 0)) / FRAME_MS);
  return Math.max(0, 1 - (times.length - 1) / due);
}
