import { expect, PHONE, test } from "../support/browser.ts";
import { expectStageAccessible } from "../support/accessibility.ts";
import { seedGames } from "../support/shelf.ts";
import { topLayer, actByKeyboard, TOURS } from "../support/sea-tours.ts";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

for (const { name, save, stops } of TOURS)
  test(`by keyboard, every state is accessible: ${name}`, { tag: "@slow" }, async ({ page }) => {
    await seedGames(page, [save]);
    await page.goto(`midnight-and-sea/play/?game=${save.id}`);
    await topLayer(page).waitFor();
    // Every run draws the same words.
    await page.evaluate(() => (crypto.getRandomValues = (numbers) => numbers.fill(5)));
    for (const [state, ...presses] of stops)
      await test.step(state, async () => {
        for (const press of presses) await actByKeyboard(page, press);
        await expect(topLayer(page)).toHaveAccessibleName(state);
        if (presses.length)
          await expect(page.locator(":is([data-part~=stage], dialog) :focus")).toBeInViewport();
        await expectStageAccessible(page);
      });
  });
