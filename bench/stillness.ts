import type { Browser } from "@playwright/test";
import { readFileSync } from "node:fs";
import { GAME_IDS } from "#games.ts";
import { onPhone, settle, slowPage } from "./phone.ts";
import { CHAPTER, paintOf } from "./reading.ts";
import { none } from "./report.ts";

const PAGES = [
  "/",
  CHAPTER,
  "/six-hours/hero/#make-your-hero",
  "/six-hours/gift/#try-the-gift",
  "/midnight-and-sea/setup/#make-a-character",
  "/midnight-and-sea/playing-well/#rehearse",
  "/midnight-and-sea/sheet/",
];

/** The layout shift of each page that wakes islands, on the slow link, with a character stored for each game. */
export const stillness = (browser: Browser, origin: string) =>
  onPhone(
    browser,
    origin,
    async (context) => {
      for (const game of GAME_IDS)
        await context.addInitScript(([key, text]) => localStorage.setItem(key, text), [
          `two-midnights:/:practice:${game}`,
          readFileSync(`tests/fixtures/practice-v1-${game}.json`, "utf8"),
        ] as const);
      const shifts: number[] = [];
      for (const path of PAGES) {
        const page = await slowPage(context);
        await page.goto(path);
        await settle(page);
        shifts.push((await paintOf(page)).shift);
        await page.close();
      }
      none(`Layout shift over ${PAGES.length} pages, with stored characters`, shifts);
    },
    "block",
  );
