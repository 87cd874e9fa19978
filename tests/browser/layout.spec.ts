// tests/engines/layout.spec.ts runs the same check in WebKit and Firefox.
import { expect, test, visit } from "../support/browser.ts";
import { layoutFaults } from "../support/layout-in-page.ts";
import { LAYOUTS } from "../support/layouts.ts";

test.use({ viewport: { width: 1920, height: 1080 } });

for (const [group, layouts] of Object.entries(LAYOUTS))
  test(`${group} fits real screens`, { tag: "@slow" }, async ({ page }) => {
    await visit(page, "404.html");
    const faults = [];
    for (const layout of layouts)
      for (const fault of await page.evaluate(layoutFaults, layout))
        faults.push(`${layout.name}, ${fault}`);
    expect(faults).toEqual([]);
  });

test("the check reports a split word and a page that scrolls sideways", async ({ page }) => {
  await visit(page, "404.html");
  const url = "faulty.html";
  const body = `<p style="width: 2em; overflow-wrap: anywhere">Midnight</p><hr style="width: 900px">`;
  await page.route(url, (route) => route.fulfill({ body, contentType: "text/html" }));
  expect(await page.evaluate(layoutFaults, { url, sizes: [[390, 664]] })).toEqual([
    "390 × 664: the page scrolls sideways",
    "390 × 664: “Midnight” is split",
  ]);
});
