import { button, expect, expectAccessible, tap } from "../support/browser.ts";
import {
  accept,
  closeDrawer,
  expectSame,
  invitationFrom,
  saveOn,
  test,
} from "../support/devices.ts";
import { seedGames } from "../support/shelf.ts";
import { after, does } from "../support/story.ts";
import { everyStep } from "../support/table-steps.ts";
import { expectStep } from "../support/table.ts";

const pause = (page) => page.getByRole("dialog", { name: "Let’s pause" });
const saveAt = (name) => everyStep(4).find(({ step }) => step === name).save;

async function open(device, save) {
  const page = await device();
  await seedGames(page, [save]);
  await page.goto(`midnight-and-sea/play/?game=${save.id}`);
  return page;
}

test("a watcher pauses every screen mid-roll, and the table strikes an item and sets the scene again", async ({
  device,
  meeting,
}) => {
  const save = saveAt("Wren, roll");
  const [host, watcher] = await Promise.all([open(device, save), device()]);
  await tap(host, "Menu", "Play on several devices");
  await accept(watcher, await invitationFrom(host, meeting), meeting);
  await closeDrawer(host);
  await closeDrawer(watcher);
  await tap(host, "Write it down");
  const words = host.getByRole("dialog").getByRole("textbox");
  await words.fill("Half a thought");

  await tap(watcher, "Pause");
  await expect(pause(host)).toBeVisible();
  expect(await pause(host).ariaSnapshot()).toBe(await pause(watcher).ariaSnapshot());
  await host.keyboard.press("Escape");
  await expectAccessible(host);
  await tap(watcher, /^Strike something/);
  await tap(watcher.getByRole("group", { name: "In this scene" }), "Priest");
  await expectAccessible(watcher);
  await tap(watcher, "Done", "We are ready");
  await expect(pause(host)).toBeHidden();
  await expect(words).toHaveValue("Half a thought");
  await expect(button(host, "Undo")).toBeDisabled();

  await tap(host.getByRole("dialog"), "Pause");
  await tap(watcher, /^Set this scene again/);
  await expectStep(watcher, /^Osei, /);
  const { game, journal } = await expectSame([host, watcher]);
  expect(game).toMatchObject({ phase: "frame", kitty: 32, struck: ["Priest"] });
  expect(journal.filter(({ move }) => move)).toHaveLength(
    save.journal.filter(({ move }) => move).length,
  );
});

test("a lone screen is still paused after a reload", async ({ device }) => {
  const page = await open(device, saveAt("Wren, roll"));
  await tap(page, "Pause");
  await page.reload();
  await tap(pause(page), "We are ready");
  await page.reload();
  await expectStep(page, "Wren, roll");
  await expect(pause(page)).toBeHidden();
});

test("Pause is in reach while a rule is looked up", async ({ device }) => {
  const page = await open(device, saveAt("Wren, roll"));
  await expectStep(page, "Wren, roll");
  await page.keyboard.press("Control+k");
  const search = page.getByRole("dialog", { name: "Search the rules" });
  await expect(button(search, "Pause")).toBeInViewport({ ratio: 1 });
  await page.keyboard.type("kitty\n");
  const rule = page.getByRole("dialog", { name: "The rule", exact: true });
  await tap(rule, "Pause");
  await tap(pause(page), "We are ready");
  await expect(rule).toBeVisible();
});

test("a table calls a last round, stops, and comes back to a recap", async ({ device }) => {
  const page = await open(device, saveAt("Wren, reward the Navigator"));
  await expect(page.getByText("About 10 situations left")).toBeVisible();
  await tap(page, "Menu", /^A last round/, /^Call a last round/);
  await expect(page.getByText("Last round · 3 more")).toBeVisible();
  await tap(page, "Menu", /^A last round/, /^Stop for tonight/);
  await expect.poll(async () => (await saveOn(page)).game.adjourned).toBe(true);
  await page.reload();
  await expect(page.getByRole("group", { name: "The night so far" })).toContainText(
    /Wren, in Midnight Priest · Clocktower · Dog Resolved/,
  );
  await tap(page, "Play on");
  await expectStep(page, "Wren, reward the Navigator");
});

test("a game that was closed a week ago offers its recap", async ({ device }) => {
  const updated = new Date(Date.now() - 7 * 24 * 60 * 60 * 1000).toISOString();
  const save = after(saveAt("Wren, roll"), does.write("It rains."), does.move({ type: "fade" }));
  const page = await open(device, { ...save, updated });
  await tap(page, "Recap");
  await expect(page.getByRole("dialog")).toContainText(/Clocktower.*It rains\..*Next: Wren/);
  await tap(page, "Play on");
  await expect(button(page, "Recap")).toBeHidden();
});
