import { button, byKeyboard, expect, press, seedDice, test, visit } from "../support/browser.ts";
import { DEMOS } from "../support/sea-demos.ts";

const SCREEN = { width: 360, height: 640 };
test.use({ viewport: SCREEN, contextOptions: { reducedMotion: "reduce" } });

const demoIn = (page, section) => page.locator(`section:has(> #${section}) [data-part~=demo]`);
const heightOf = async (element) => (await element.boundingBox()).height;
const heightsOn = (page) =>
  page.locator("[data-part~=demo]").evaluateAll((demos) => demos.map((demo) => demo.offsetHeight));

for (const [chapter, sections] of Object.entries(DEMOS)) {
  const tag = chapter === "resolving" ? [] : "@slow";
  test(
    `${chapter}: each demo answers its first tap and shows its edge case, on one screen`,
    { tag },
    async ({ page }) => {
      await visit(page, `midnight-and-sea/${chapter}/`);
      const room = SCREEN.height - (await heightOf(page.getByRole("banner")));
      const stored = await page.evaluate(() => JSON.stringify(localStorage));

      for (const [section, { taps }] of Object.entries(sections)) {
        const demo = demoIn(page, section);
        const answer = demo.getByRole("status");
        const height = await heightOf(demo);
        expect(height, `${section} fits`).toBeLessThanOrEqual(room);
        await expect(answer, `${section} has not yet been tapped`).not.toContainText(taps[0][1]);
        for (const [name, says, world] of taps) {
          await press(button(demo, name));
          await expect(answer).toContainText(says);
          if (world) await expect(demo).toHaveAttribute("data-world", world);
          expect(await heightOf(demo), `${section} keeps its size after ${name}`).toBe(height);
        }
      }
      expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(stored);
    },
  );
}

test("no demo changes size as it hydrates", { tag: "@slow" }, async ({ page }) => {
  let scripts;
  await page.route("**/*.js", async (route) => {
    await scripts;
    await route.continue();
  });
  for (const chapter of Object.keys(DEMOS)) {
    let release;
    scripts = new Promise((resolve) => (release = resolve));
    await page.goto(`midnight-and-sea/${chapter}/`, { waitUntil: "commit" });
    await page.getByRole("contentinfo").waitFor();
    await page.waitForFunction(() => document.fonts.status === "loaded");
    await expect(page.locator("[data-part~=demo] button:enabled")).toHaveCount(0);
    const beforeHydration = await heightsOn(page);
    release();
    await expect(page.locator("[data-part~=demo] button:disabled")).toHaveCount(0);
    expect(await heightsOn(page), chapter).toEqual(beforeHydration);
  }
});

test("fresh dice are judged by the same rule, by keyboard", async ({ page }) => {
  await seedDice(page);
  await visit(page, "midnight-and-sea/resolving/");
  const demo = demoIn(page, "rolling");
  const seen = new Set();
  for (let roll = 0; roll < 8; roll++) {
    await byKeyboard(page, button(demo, "Roll again"));
    const label = await demo.getByRole("img", { name: "Wren’s dice" }).getAttribute("aria-label");
    const highest = Math.max(...label.match(/\d/g).map(Number));
    await expect(demo.getByRole("status")).toContainText(highest > 4 ? "She is away" : "burns");
    seen.add(label);
  }
  expect(seen.size).toBeGreaterThan(1);
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("each demo is an example with its outcome, on screen and on paper", async ({ page }) => {
    for (const [chapter, sections] of Object.entries(DEMOS)) {
      await page.goto(`midnight-and-sea/${chapter}/`);
      await expect(page.locator("[data-part~=demo]")).toHaveCount(Object.keys(sections).length);
      for (const media of ["screen", "print"]) {
        await page.emulateMedia({ media });
        for (const [section, { outcome }] of Object.entries(sections)) {
          const text = await demoIn(page, section).innerText();
          expect(text).toMatch(outcome);
          expect(text).not.toMatch(/\bTap\b|Roll again/);
        }
      }
    }
  });
});
