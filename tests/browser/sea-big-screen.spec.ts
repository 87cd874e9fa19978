import { button, expect, expectAccessible, tap } from "../support/browser.ts";
import { accept, closeDrawer, invitationFrom, test } from "../support/devices.ts";
import { layoutFaults } from "../support/layout-in-page.ts";
import { seedGames } from "../support/shelf.ts";
import { everyStep } from "../support/table-steps.ts";
import { board, expectStep } from "../support/table.ts";

const BIG_SCREEN = { viewport: { width: 1280, height: 720 } };
const question = (page) => board(page).locator("[data-part~=question]");

test("a host who seats everyone else is the big screen, which follows the Navigator's draw", async ({
  device,
  meeting,
}) => {
  const [screen, wren, osei] = await Promise.all([device(BIG_SCREEN), device(), device()]);
  await screen.goto("midnight-and-sea/play/");
  await tap(screen, "2 players", "Play on several devices");
  const link = await invitationFrom(screen, meeting);
  await Promise.all([wren, osei].map((page) => accept(page, link, meeting)));
  await tap(wren, /^Wren Free/, "Done");
  await tap(osei, /^Osei Free/, "Done");
  await expect(screen.getByText("Every seat is taken.")).toBeVisible();
  await tap(screen, "Begin, for everyone");
  await tap(wren, "Skip the introductions");
  await expectStep(osei, "Osei, frame a situation");
  await expect(screen.getByRole("dialog")).toBeHidden();

  const first = await question(osei).innerText();
  await expect(question(screen)).toHaveText(first);
  await tap(osei, "Another of our questions", /^Who:/, "Waif", /^Where:/, "Uptown");
  await expect(question(osei)).not.toHaveText(first);
  await expect(question(screen)).toHaveText(await question(osei).innerText());
  await expect(board(screen)).toContainText(/Who\s*Waif\s*Where\s*Uptown/);
  await expect(button(board(screen), /Draw another/)).toBeHidden();
  await expect(board(wren)).toContainText(/Listen to Osei.*Waif · Uptown/);
  await expectAccessible(screen);
  await expectAccessible(wren);
});

const PHONES = [
  [320, 568],
  [390, 664],
  [375, 553],
  [844, 340],
];
const DEVICES = [
  { seat: "Wren", sizes: PHONES },
  { seat: "Osei", sizes: PHONES },
  { seat: "Marrow", sizes: PHONES },
  { seat: "Be the big screen", sizes: [...PHONES, [1024, 700], [1920, 1080]] },
];

test(
  "each step fits real screens for the Voyager, the Navigator, an onlooker and the big screen",
  { tag: "@slow" },
  async ({ device, meeting }) => {
    const steps = everyStep(4);
    const { save } = steps.at(-1);
    const host = await device();
    await seedGames(host, [save]);
    await host.goto(`midnight-and-sea/play/?game=${save.id}`);
    await tap(host, "Menu", "Play on several devices");
    const link = await invitationFrom(host, meeting);
    await closeDrawer(host);

    const guests = [];
    for (const { seat, sizes } of DEVICES) {
      const page = await device({ viewport: { width: 1920, height: 1080 } });
      await accept(page, link, meeting);
      await tap(page, new RegExp(`^${seat}( Free)?$`));
      await expect(page).toHaveURL(/game=/);
      const [url, stored] = await page.evaluate(() => [location.href, { ...localStorage }]);
      guests.push({ page, seat, layout: { url, stored, sizes } });
      await page.goto("404.html");
    }

    const faults = [];
    for (const { step } of steps.toReversed()) {
      await expectStep(host, step);
      for (const { page, seat, layout } of guests)
        for (const fault of await page.evaluate(layoutFaults, { ...layout, step }))
          faults.push(`${step}, for “${seat}”, ${fault}`);
      await tap(host, "Undo");
    }
    expect(faults).toEqual([]);
  },
);
