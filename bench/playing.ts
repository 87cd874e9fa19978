import type { Browser, BrowserContext, Page } from "@playwright/test";
import { GAME_IDS, GAMES, type GameId } from "#games.ts";
import type { Save } from "#saves/save.ts";
import { seedGames } from "../tests/support/shelf.ts";
import { aged, SCRIPTS, UNDO } from "./games.ts";
import { median, onPhone, quantile, settle, slowPage } from "./phone.ts";
import { inTurn, ratio, share } from "./report.ts";
import { delaysOf, droppedAfter, tap, touch } from "./touch.ts";

const ROUNDS = 3;
const [USUAL_ENTRIES, MANY_ENTRIES, MANY_GAMES] = [300, 2000, 1000];

async function shelve(context: BrowserContext, saves: Save[]): Promise<void> {
  const page = await context.newPage();
  await seedGames(page, saves, "/games/");
  await page.close();
}

/** Measures something on a page of its own, slowed and settled. */
async function on<T>(context: BrowserContext, path: string, measure: (page: Page) => Promise<T>) {
  const page = await slowPage(context);
  await page.goto(path);
  await settle(page);
  const figure = await measure(page);
  await page.close();
  return figure;
}

/** The 95th percentile of all the taps, and of those on Undo. */
async function slowTaps(page: Page, round: RegExp[]): Promise<{ all: number; undo: number }> {
  const taps = Array.from({ length: ROUNDS }, () => round).flat();
  const times = await delaysOf(page, "pointerup", () => tap(page, ...taps));
  const undos = times.filter((_, at) => taps[at] === UNDO);
  return { all: quantile(times, 0.95), undo: quantile(undos, 0.95) };
}

async function keystroke(page: Page): Promise<number> {
  await page.getByRole("textbox", { name: "Write what happens" }).focus();
  return median(
    await delaysOf(page, "keydown", () =>
      page.keyboard.type("The candles gutter. ", { delay: 120 }),
    ),
  );
}

/** Touches every slider at five places along it, and every switch. */
async function slowControl(page: Page): Promise<number> {
  const times = await delaysOf(page, "input", async () => {
    for (const box of await page.getByRole("checkbox").all()) await touch(box);
    for (const slider of await page.getByRole("slider").all()) {
      await slider.scrollIntoViewIfNeeded();
      const { x = 0, y = 0, width = 0, height = 0 } = (await slider.boundingBox()) ?? {};
      for (const along of [0.05, 0.95, 0.3, 0.7, 0.5]) {
        await page.touchscreen.tap(x + width * along, y + height / 2);
        await page.waitForTimeout(200);
      }
    }
  });
  return quantile(times, 0.95);
}

async function openStory(page: Page): Promise<number> {
  await tap(page, /^Menu/);
  const story = page.getByRole("button", { name: "Read the story" });
  const painted = await page.evaluateHandle(() => ({
    time: new Promise<number>((done) =>
      addEventListener("pointerup", async ({ timeStamp }) => {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector("article"));
        setTimeout(() => done(performance.now() - timeStamp));
      }),
    ),
  }));
  await touch(story);
  return painted.evaluate(({ time }) => time);
}

/** A keystroke in a passage at the start of the story, once all of the story has been drawn. */
async function reword(page: Page): Promise<number> {
  await page.getByText("Played with").waitFor();
  await touch(page.locator("article [data-kind=prose] p").first());
  return median(
    await delaysOf(page, "keydown", () =>
      page.keyboard.type("The candles gutter. ", { delay: 120 }),
    ),
  );
}

async function measure(fresh: BrowserContext, old: BrowserContext, floor: string): Promise<void> {
  const [solo, table] = GAME_IDS as [GameId, GameId];
  const at = (game: GameId, id: string) => `/${game}/play/?game=${game}-${id}`;
  const made = (id: string, entries: number) =>
    GAME_IDS.map((game) => aged(SCRIPTS[game], `${game}-${id}`, entries));
  await shelve(fresh, [
    ...made("new", 0),
    ...made("motion", 0),
    ...made("usual", USUAL_ENTRIES),
    ...made("tenfold", USUAL_ENTRIES * 10),
  ]);
  const others = Array.from({ length: MANY_GAMES / GAME_IDS.length - 1 }, (_, nth) =>
    made(`${nth}`, 20),
  );
  await shelve(old, [...made("old", MANY_ENTRIES), ...others.flat()]);

  const runs = await inTurn(async () => {
    const figures: Record<string, number> = {};
    const bareRound = SCRIPTS[solo].round.map(() => /^Tap/);
    figures.floor = (await on(fresh, floor, (page) => slowTaps(page, bareRound))).all;
    for (const game of GAME_IDS) {
      for (const [context, age] of [
        [fresh, "new"],
        [old, "old"],
      ] as const)
        await on(context, at(game, age), async (page) => {
          const { all, undo } = await slowTaps(page, SCRIPTS[game].round);
          figures[`${game} ${age}`] = all;
          figures[`${game} ${age} undo`] = undo;
          if (game === solo) figures[`key ${age}`] = await keystroke(page);
        });
      figures[`${game} odds`] = await on(fresh, `/${game}/odds/`, slowControl);
    }
    for (const length of ["usual", "tenfold"])
      await on(fresh, at(solo, length), async (page) => {
        figures[length] = await openStory(page);
        figures[`reword ${length}`] = await reword(page);
      });
    await on(fresh, at(table, "motion"), async (page) => {
      await tap(page, /^The scene is set/, /is scared/, /^Stake 3/);
      figures.roll = await droppedAfter(page, /^Roll/);
      await tap(page, /^Undo/, /^Undo/, /^Undo/, /^Undo/, /^More/, /^Cross over/);
      figures.turn = await droppedAfter(page, /is scared/);
      await tap(page, /^Undo/);
    });
    return figures;
  });

  for (const game of GAME_IDS) {
    const { name } = GAMES[game];
    ratio(`${name}: tap to paint, p95, × the floor`, runs(`${game} new`), runs("floor"), 2.5);
    ratio("Its slowest Undo, × the floor", runs(`${game} new undo`), runs("floor"), 2.5);
    ratio(
      "The same with 2,000 entries and 1,000 games, × a new game",
      runs(`${game} old`),
      runs(`${game} new`),
      1.2,
    );
    ratio("Its odds page, p95, × the floor", runs(`${game} odds`), runs("floor"), 3);
  }
  ratio(
    "A keystroke with 2,000 entries and 1,000 games, × a new game",
    runs("key old"),
    runs("key new"),
    1.2,
  );
  ratio("Opening a story of 3,000 entries, × one of 300", runs("tenfold"), runs("usual"), 2);
  ratio(
    "Rewording a passage in a story of 3,000 entries, × one of 300",
    runs("reword tenfold"),
    runs("reword usual"),
    1.2,
  );
  share("Frames dropped while dice roll", runs("roll"), 0.05);
  share("Frames dropped while a world turns", runs("turn"), 0.05);
}

/** Both stages and the odds pages, in a new browser profile and in a crowded one. */
export const playing = (browser: Browser, origin: string, floor: string) =>
  onPhone(
    browser,
    origin,
    (fresh) => onPhone(browser, origin, (old) => measure(fresh, old, floor), "block"),
    "block",
  );
