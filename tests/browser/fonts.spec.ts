import { readdirSync, statSync } from "node:fs";
import { expect, PHONE, test } from "../support/browser.ts";
import { SITE } from "../support/build.ts";
import { layoutShifts } from "../support/layout-shifts.ts";

test.use(PHONE);

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The font that Chromium really draws the page's heading in. */
async function headingFont(page) {
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send("DOM.getDocument");
  await session.send("CSS.enable");
  const node = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1" });
  return (await session.send("CSS.getPlatformFontsForNode", node)).fonts[0].familyName;
}

test("all fonts together are within their budget", () => {
  const fonts = readdirSync(SITE, { recursive: true }).filter((file) => file.endsWith(".woff2"));
  expect(fonts).toHaveLength(4);
  expect(sum(fonts.map((file) => statSync(`${SITE}/${file}`).size))).toBeLessThanOrEqual(100_000);
});

for (const path of ["", "six-hours/", "six-hours/rolling/", "midnight-and-sea/"])
  test(`/${path} shows its text before a late font, then takes the font`, async ({ page }) => {
    let release;
    const released = new Promise((done) => (release = done));
    await page.route("**/*.woff2", (route) => released.then(() => route.continue()));
    await page.goto(path, { waitUntil: "domcontentloaded" });
    await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
    expect(await headingFont(page)).not.toMatch(/Cormorant/);

    release();
    await page.evaluate(() => document.fonts.ready);
    await expect.poll(() => headingFont(page)).toMatch(/Cormorant/);
    const shift = sum((await layoutShifts(page)).map(({ value }) => value));
    expect(shift).toBeLessThan(0.02);
  });
