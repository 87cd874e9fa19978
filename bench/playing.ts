import type { Browser, Locator, Page } from "@playwright/test";
import type { Save } from "../src/saves/save.ts";
import type { GameId } from "../src/games.ts";
import { onPhone, quantile, settle, slowPage } from "./phone.ts";

/** About as many as a short game takes. */
const TAPS = 80;
/** A quick player's pause between taps. */
const PAUSE_MS = 200;

/** Rounds that end where they began, so that they can be repeated whatever the dice do. */
const SCRIPTS: Record<GameId, { start: RegExp[]; round: RegExp[] }> = {
  "six-hours": {
    start: [/^Surprise me/, /knows you/],
    round: [
      /^Make a roll/,
      /^Roll 3/,
      /^Rolled die/,
      /^Goal/,
      /^Place for me/,
      /^Settle/,
      /^Bank a/,
      /^Roll it into/,
      /^Undo/,
      /^Bank a/,
    ],
  },
  "midnight-and-sea": {
    start: [/^Add a seat/, /^Add a seat/, /^Begin/],
    round: [/^Frame it/, /is scared/, /^Stake 3/, /^Roll 3/, /^Undo/, /^Undo/, /^Undo/, /^Undo/],
  },
};

declare global {
  var delays: number[];
}

/** Records the time from each event of this type to just after the next frame is painted. */
const recordDelays = (page: Page, type: string) =>
  page.evaluate((type) => {
    globalThis.delays = [];
    const afterPaint = (start: number) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => delays.push(performance.now() - start);
      requestAnimationFrame(() => channel.port2.postMessage(0));
    };
    addEventListener(type, ({ timeStamp }) => afterPaint(timeStamp), true);
  }, type);

/** A bare touch and a pause. Playwright's own tap runs checks in the page, which would be timed too. */
async function touch(target: Locator): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  await target.page().touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await target.page().waitForTimeout(PAUSE_MS);
}

/** Gives the open game 2,000 journal entries, and shelves 29 other games of 200 beside it. */
const age = (page: Page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes(":game:")) ?? "";
    const save = JSON.parse(localStorage.getItem(key) ?? "") as Save;
    const prose =
      "The candles gutter, and somebody laughs a little too long at nothing at all. ".repeat(2);
    const withEntries = (length: number) => ({
      ...save,
      undo: [],
      lastEntry: length,
      journal: Array.from({ length }, (_, id) =>
        id % 3 ? { ...save.journal.at(-1), id } : { id, part: "Hour one", prose },
      ),
    });
    localStorage.setItem(key, JSON.stringify(withEntries(2000)));
    for (let other = 1; other < 30; other++)
      localStorage.setItem(key + other, JSON.stringify(withEntries(200)));
  });

/** The 95th percentile of tap to paint, in a new game or an old one. */
export const tapToPaint = (browser: Browser, origin: string, game: GameId, old: boolean) =>
  onPhone(
    browser,
    origin,
    async (context) => {
      const page = await slowPage(context);
      const tap = (name: RegExp) => touch(page.getByRole("button", { name }).first());
      const { start, round } = SCRIPTS[game];
      await page.goto(`/${game}/play/`);
      for (const name of start) await tap(name);
      if (old) await age(page);
      await page.reload();
      await settle(page);
      await recordDelays(page, "pointerup");
      for (let rounds = 0; rounds < TAPS / round.length; rounds++)
        for (const name of round) await tap(name);
      const times = await page.evaluate(() => delays);
      if (times.length !== TAPS) throw new Error(`${times.length} of ${TAPS} taps were timed.`);
      return quantile(times, 0.95);
    },
    "block",
  );

/** The slowest answer of any control on an odds page, with each slider taken over its range. */
export const slowestControl = (browser: Browser, origin: string, game: GameId, slowdown: number) =>
  onPhone(
    browser,
    origin,
    async (context) => {
      const page = await slowPage(context, slowdown);
      await page.goto(`/${game}/odds/`);
      await settle(page);
      await recordDelays(page, "input");
      const fill = async (control: Locator, value: string) => {
        await control.fill(value);
        await page.waitForTimeout(PAUSE_MS);
      };
      for (const box of await page.getByRole("checkbox").all()) await touch(box);
      for (const slider of await page.getByRole("slider").all()) {
        await slider.scrollIntoViewIfNeeded();
        const [min, max] = [
          Number(await slider.getAttribute("min")),
          Number(await slider.getAttribute("max")),
        ];
        for (let value = min; value <= max; value++) await fill(slider, String(value));
      }
      for (const field of await page.getByRole("textbox").all()) await fill(field, "6 5 4");
      return Math.max(...(await page.evaluate(() => delays)));
    },
    "block",
  );
