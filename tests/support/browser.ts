import { expect, test as base } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { serve, siteHandler } from "#cli/server.ts";
import { DOUBLE_TAP_MS, SAME_SPOT_PX } from "#client/double-tap.ts";
import { BASE, SITE } from "./build.ts";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const KEY = `two-midnights:${BASE}:`;
export const GAMES = ["six-hours", "midnight-and-sea"];

export const CHAPTERS = GAMES.flatMap((game) =>
  readdirSync(`content/${game}`).flatMap((file) =>
    file.endsWith(".mdx") ? [`${game}/${file.slice(0, -4)}/`.replace("index/", "")] : [],
  ),
);
export const PAGES = [
  ...["", "about/", "glossary/", "games/", "404.html"],
  ...CHAPTERS,
  ...GAMES.flatMap((game) =>
    ["example", "odds", "play", "reference", "sheet"].map((page) => `${game}/${page}/`),
  ),
];

/** Each test has its own server, and fails on any console error, policy violation or outside request. */
export const test = base.extend({
  deploy: [SITE, { option: true }],
  async host({ deploy }, use) {
    const host = { handler: siteHandler(deploy), down: false };
    const server = await serve(
      (request, response) => (host.down ? request.destroy() : host.handler(request, response)),
      0,
      "127.0.0.1",
    );
    await use(Object.assign(host, { origin: `http://127.0.0.1:${server.address().port}` }));
    server.closeAllConnections();
    server.close();
  },
  baseURL: ({ host }, use) => use(host.origin + BASE),
  faults: [
    async ({ context, host }, use) => {
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on(
        "request",
        (request) =>
          request.url().includes(host.origin + BASE) ||
          request.url().startsWith("blob:") ||
          faults.push(request.url()),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function awake(page) {
  await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
  await expect(
    page.locator(
      "[data-part~=demo] > :disabled, [data-part~=tool]:disabled, .stepper:disabled, [data-part~=roll-list] :disabled, [data-part~=situation-draw] :disabled",
    ),
  ).toHaveCount(0);
}

export async function visit(page, path) {
  await page.goto(path || ".");
  await awake(page);
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" }).first();

const lastPress = new WeakMap();

/** Clicks deliberately: never so soon after a click on the same spot that it would be a double tap. */
export async function press(control) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  const last = lastPress.get(page);
  if (last && Math.hypot(spot[0] - last.spot[0], spot[1] - last.spot[1]) < 3 * SAME_SPOT_PX)
    await sleep(Math.max(0, last.time + DOUBLE_TAP_MS - Date.now()));
  await control.click();
  lastPress.set(page, { spot, time: Date.now() });
}

export async function tap(page, ...names) {
  for (const name of names) await press(button(page, name));
}

export const unfold = (page, summary) =>
  press(page.locator("summary", { hasText: summary }).first());

export async function pick(page, label, text) {
  const select = page.getByRole("combobox", { name: label }).first();
  await select.locator("option", { hasText: text }).first().waitFor({ state: "attached" });
  const options = await select.locator("option").allTextContents();
  await select.selectOption({ index: options.findIndex((option) => option.includes(text)) });
}

/** Types real dice into the roll on screen, and rolls them. */
export async function realDice(page, faces) {
  const real = page.getByRole("checkbox", { name: "Real dice" }).first();
  if (!(await real.isChecked())) await press(real);
  await page.getByLabel(/^Faces of/).fill(faces);
  await page.getByLabel(/^Faces of/).press("Enter");
}

/** Tabs until the control has focus, then presses a key on it or types into it. */
export async function byKeyboard(page, control, key = "Enter", text = "") {
  const handle = await control.elementHandle();
  for (let stops = 0; ; stops++) {
    const way = await handle.evaluate((to) =>
      to === document.activeElement
        ? ""
        : to.compareDocumentPosition(document.activeElement) & 4
          ? "Shift+Tab"
          : "Tab",
    );
    if (!way) break;
    expect(stops, "the control can be reached with Tab").toBeLessThan(150);
    await page.keyboard.press(way);
  }
  await page.keyboard.type(text);
  if (key) await page.keyboard.press(key);
}

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const AXE_RULES = {
  light: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
  // Only colours differ between the themes.
  dark: ["color-contrast", "link-in-text-block"],
};

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const [colorScheme, runOnly] of Object.entries(AXE_RULES)) {
    await page.emulateMedia({ colorScheme });
    // Colours that are still on their way from the other theme would be judged half-way.
    await page.waitForFunction(
      () => !document.getAnimations().some((one) => one instanceof CSSTransition),
    );
    const violations = await page.evaluate(async (options) => (await axe.run(options)).violations, {
      runOnly,
      resultTypes: ["violations"],
    });
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes
          // axe takes anything in a disabled fieldset for unfocusable, which only its controls are.
          .filter(
            ({ html }) =>
              id !== "scrollable-region-focusable" || !/^<[^>]* tabindex="0"/.test(html),
          )
          .map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
      ),
    ).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page) {
  const before = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  // A slow first visit shows headings in the fallback font, which is wider.
  const widths = await page.evaluate(() =>
    ["serif", ""].map((font) => {
      document.documentElement.style.setProperty("--display", font);
      return document.documentElement.scrollWidth;
    }),
  );
  expect(Math.max(...widths)).toBeLessThanOrEqual(320);
  await page.setViewportSize(before);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

export { storedGames } from "./shelf.ts";
