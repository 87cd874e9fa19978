import { expect, PHONE, test } from "../support/browser.ts";
import { expectFitForAll } from "../support/looks.ts";
import { seedGames } from "../support/shelf.ts";
import { foremost, key, TOURS } from "../support/table-tour.ts";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

for (const { name, save, way } of TOURS)
  test(
    `by keyboard, every state is fit for everyone: ${name}`,
    { tag: "@slow" },
    async ({ page }) => {
      await seedGames(page, [save]);
      await page.goto(`midnight-and-sea/play/?game=${save.id}`);
      await foremost(page).waitFor();
      // Every run draws the same words.
      await page.evaluate(() => (crypto.getRandomValues = (numbers) => numbers.fill(5)));
      for (const [state, ...presses] of way)
        await test.step(state, async () => {
          for (const press of presses) await key(page, press);
          await expect(foremost(page)).toHaveAccessibleName(state);
          if (presses.length)
            await expect(page.locator("[data-part~=stage] :focus")).toBeInViewport();
          await expectFitForAll(page);
        });
    },
  );
