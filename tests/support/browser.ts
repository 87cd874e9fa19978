import { expect, test as base } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { serve, siteHandler } from "#cli/server.ts";
import { BASE, SITE } from "./build.ts";

export { expect };

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };
export const KEY = `two-midnights:${BASE}:`;
export const GAMES = ["six-hours", "midnight-and-sea"];

export const CHAPTERS = GAMES.flatMap((game) =>
  readdirSync(`content/${game}`).flatMap((file) =>
    file.endsWith(".mdx") ? [`${game}/${file.slice(0, -4)}/`.replace("index/", "")] : [],
  ),
);
export const PAGES = [
  ...["", "start/", "about/", "glossary/", "games/", "404.html"],
  ...CHAPTERS,
  ...GAMES.flatMap((game) =>
    ["book", "example", "odds", "play", "reference", "sheet"].map((page) => `${game}/${page}/`),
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

/** Waits until every island has hydrated, and has enabled the controls that it first draws disabled. */
export async function hydrated(page) {
  await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
  await expect(
    page.locator(
      "[data-part~=demo] > :disabled, [data-part~=tool]:disabled, [data-part~=start]:disabled, [aria-label='Steps of the example']:disabled, [data-part~=roll-list] :disabled, [data-part~=situation-draw] :disabled",
    ),
  ).toHaveCount(0);
}

export async function visit(page, path) {
  await page.goto(path || ".");
  await hydrated(page);
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" }).first();

/** A button by name, in the top dialog if one is open. */
export const topButton = (page, name) =>
  button(page.locator("dialog[open], body:not(:has(dialog[open]))").last(), name);

/**
 * In the page: shows the double-tap guard, and no later listener, a tap far off the screen.
 * The guard then takes the next click for a new gesture, however soon it comes.
 */
export function endGesture() {
  for (const type of ["pointerdown", "click"]) {
    const hide = (event) => event.stopImmediatePropagation();
    addEventListener(type, hide, { capture: true, once: true });
    document.dispatchEvent(new MouseEvent(type, { clientX: -1000, clientY: -1000, detail: 1 }));
  }
}

/** Clicks a control. Unlike `click`, it is never dropped as the second half of a double tap. */
export async function press(control) {
  await control.evaluate(endGesture);
  await control.click();
}

export async function tap(page, ...names) {
  for (const name of names) await press(button(page, name));
}

/** Presses the browser's Back once the screen has been painted, as it has been for any person. */
export const back = (page) =>
  page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    history.back();
  });

export const unfold = (page, summary) =>
  press(page.locator("summary", { hasText: summary }).first());

/** Types real dice into the roll on screen, and rolls them. */
export async function realDice(page, faces) {
  const real = page.getByRole("checkbox", { name: "Real dice" }).first();
  if (!(await real.isChecked())) await press(real);
  await page.getByLabel(/^Faces of/).fill(faces);
  await page.getByLabel(/^Faces of/).press("Enter");
}

/** In the page: the key that moves the focus towards an element, or why there is none. */
function wayTo(element) {
  if (!element.isConnected) return "removed";
  if (element === document.activeElement) return "focused";
  const position = element.compareDocumentPosition(document.activeElement);
  return position & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
}

/** Tabs until the control has focus, then presses a key on it or types into it. */
export async function byKeyboard(page, control, key = "Enter", text = "") {
  let handle = await control.elementHandle();
  for (let stops = 0; ; stops++) {
    const way = await handle.evaluate(wayTo);
    if (way === "focused") break;
    if (stops === 150) throw new Error(`${control} cannot be reached with Tab.`);
    if (way === "removed") handle = await control.elementHandle();
    else await page.keyboard.press(way);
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
    // axe would measure a colour in the middle of its transition from the other theme.
    await page.waitForFunction(
      () => !document.getAnimations().some((one) => one instanceof CSSTransition),
    );
    const violations = await page.evaluate(async (options) => (await axe.run(options)).violations, {
      runOnly,
      resultTypes: ["violations"],
    });
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
      ),
    ).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page) {
  const before = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  // A slow first visit shows headings in the fallback font, which is wider.
  const widths = () =>
    page.evaluate(() =>
      ["serif", ""].map((font) => {
        document.documentElement.style.setProperty("--display", font);
        return document.documentElement.scrollWidth;
      }),
    );
  await expect.poll(async () => Math.max(...(await widths()))).toBeLessThanOrEqual(320);
  await page.setViewportSize(before);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

/** Makes the page's dice and other random draws the same on every run. */
export const seedDice = (page) =>
  page.addInitScript(() => {
    let seed = 7;
    crypto.getRandomValues = (numbers) => numbers.map(() => (seed = (seed * 48271) % 2147483647));
  });

export { storedGames } from "./shelf.ts";
