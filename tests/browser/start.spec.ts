import { BOOKS } from "#data/books.data.ts";
import { START } from "#data/six-hours/start.data.ts";
import {
  button,
  expect,
  expectAccessible,
  GAMES,
  hydrated,
  PHONE,
  press,
  tap,
  test,
  visit,
} from "../support/browser.ts";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

const WHOLE = { ratio: 1 };
const attempt = START.attempts.at(-1);
const [goal, danger] = attempt.stakes;
const door = (page, { label }) => page.getByRole("link", { name: new RegExp(`^${label}`) });
const stake = (page, { label }) => page.getByRole("button", { name: label });

test("a newcomer goes from the home page, through one scene, into a game", async ({ page }) => {
  await visit(page, "");
  for (const { id, players, length } of BOOKS.filter(({ id }) => GAMES.includes(id))) {
    const glance = page.locator(`main a[href$="/${id}/"]`).first();
    await expect(glance).toContainText(`${players} · ${length}`);
    await expect(glance).toBeInViewport(WHOLE);
  }
  await press(page.getByRole("main").getByRole("link").first());
  await page.waitForURL(/start\/$/);
  await hydrated(page);

  const scene = page.locator("[data-part~=start]");
  const answer = scene.getByRole("textbox", { name: danger.question });
  const steps = [
    () => tap(page, attempt.label),
    () => tap(page, START.risk.button),
    () => press(stake(page, danger)),
    async () => {
      await expect(scene).toContainText(goal.good);
      await expect(scene).toContainText(danger.bad);
      await answer.fill("<b>My brother.</b>");
      await tap(page, START.answer.button);
    },
  ];
  for (const step of steps) {
    await expect(scene).toBeInViewport(WHOLE);
    await expectAccessible(page);
    await step();
    await expect(scene.getByRole("heading")).toBeFocused();
  }
  await expect(scene.getByText("<b>My brother.</b>")).toBeVisible();
  await expect(scene.getByText(START.end.themes)).toBeInViewport(WHOLE);
  await expect(door(page, START.end.friends)).toHaveAttribute("href", /midnight-and-sea\/play\/$/);

  await press(door(page, START.end.alone));
  await press(button(page, `Play ${START.hero}`));
  await expect(page.locator("[data-part~=stage]")).toBeVisible();
});

test("an answer outlasts a reload, and another way through the scene", async ({ page }) => {
  await visit(page, "start/");
  await tap(page, attempt.label, START.risk.button);
  await press(stake(page, goal));
  await page.getByRole("textbox", { name: goal.question }).fill("A wedding ring.");
  await visit(page, "start/");
  await tap(page, "Back");
  await press(stake(page, danger));
  await expect(page.getByRole("textbox", { name: danger.question })).toHaveValue("");
  await tap(page, "Back");
  await press(stake(page, goal));
  await expect(page.getByRole("textbox", { name: goal.question })).toHaveValue("A wedding ring.");
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("the scene is told from beginning to end, with both ways into play", async ({ page }) => {
    await page.goto("start/");
    await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
    const [, { bad, question }] = START.attempts[0].stakes;
    for (const text of [START.scene.text, bad, question, START.end.themes])
      await expect(page.locator("[data-part~=told-start]").getByText(text)).toBeVisible();
    for (const way of [START.end.alone, START.end.friends])
      await expect(door(page, way)).toBeVisible();
  });

  for (const game of GAMES)
    test(`the book of ${game} opens with the game in one screen`, async ({ page }) => {
      await page.goto(`${game}/#overview`);
      await expect(page.locator("main h2").first()).toHaveId("overview");
      await expect(page.locator("[data-part~=summary]")).toBeInViewport(WHOLE);
    });
});
