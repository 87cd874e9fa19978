import { readFileSync } from "node:fs";
import { BLANK_HERO } from "#rules/six-hours/cast.ts";
import { newCore } from "#rules/six-hours/core.ts";
import {
  button,
  byKeyboard,
  expect,
  expectAccessible,
  KEY,
  realDice,
  seedDice,
  tap,
  test,
  unfold,
  visit,
} from "../support/browser.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
test.beforeEach(({ page }) => seedDice(page));

const PRACTICE = `${KEY}practice:six-hours`;
const ADA = { ...BLANK_HERO, name: "Ada", quality: "Bold", flaw: "Maladroit" };

const store = (page, text) =>
  page.addInitScript(([key, value]) => (localStorage[key] ??= value), [PRACTICE, text]);
const withTable = (page, patch) =>
  store(
    page,
    JSON.stringify({
      version: 1,
      value: { table: { ...newCore(), hero: ADA, ...patch }, drafts: {}, said: [] },
    }),
  );

async function openRoller(page) {
  await visit(page, "six-hours/extra-dice/");
  return page.getByRole("group", { name: "Dice roller" });
}
async function openGift(page) {
  await visit(page, "six-hours/gift/");
  return page.getByRole("group", { name: "Gift resolver" });
}
const status = (tool, text) => tool.getByRole("status").filter({ hasText: text });
const reserve = (tool) => tool.getByRole("img", { name: /^Your reserve/ });
const hand = (tool) => tool.getByRole("button", { name: /^Your die/ });

test("a list of six is rolled on by keyboard, and says what came up", async ({ page }) => {
  await visit(page, "six-hours/hero/");
  await byKeyboard(page, button(page, "Roll on Flaw"));
  const list = page.getByRole("figure", { name: "Flaw" });
  const flaw = await list.locator("[aria-current]").innerText();
  await expect(list.getByRole("status")).toHaveText(
    new RegExp(`Flaw: rolled [1-6], ${flaw.trim()}`),
  );
});

test("by keyboard: a Flaw hinders, an earned Invocation arrives, and the banked dice reach the Gift", async ({
  page,
}) => {
  await withTable(page, {});
  const roller = await openRoller(page);
  for (const name of ["a rumor", "dumb luck", "Maladroit hinders"])
    await byKeyboard(page, button(roller, name));
  await byKeyboard(page, roller.getByLabel("Real dice"), "Space");
  await byKeyboard(page, roller.getByLabel(/^Faces of/), "Enter", "6 6 5 2 4");
  await byKeyboard(page, roller.getByLabel(/^Faces of/), "Enter", "3");
  for (const [die, stake] of [
    [3, /^Goal/],
    [2, /^First/],
    [4, /^Second/],
  ]) {
    await byKeyboard(page, button(roller, `Rolled die ${die}`));
    await byKeyboard(page, button(roller, stake));
  }
  await byKeyboard(page, button(roller, "So be it"));
  await expect(status(roller, /partial success.*earns an Invocation/)).toBeInViewport({ ratio: 1 });
  await expect(reserve(roller)).toHaveAccessibleName("Your reserve: 6 5");
  await expectAccessible(page);
  await byKeyboard(page, button(roller, "Restore a rumor"));
  await byKeyboard(page, button(roller, "Another roll"));
  await expect(button(roller, "a rumor")).toBeVisible();
  await expect(roller.getByRole("button", { name: "dumb luck" })).toHaveCount(0);

  const gift = await openGift(page);
  await expect(button(gift, "Rival's 4, negated by your 5")).toBeVisible();
  await byKeyboard(page, button(gift, /scheme/));
  await expect(status(gift, /is beaten, at the cost of Ada's life/)).toBeInViewport({ ratio: 1 });
});

test("the first roller offers nothing that a later chapter teaches, even if it was picked there", async ({
  page,
}) => {
  await tap(await openRoller(page), "dumb luck");
  await visit(page, "six-hours/rolling/");
  const roller = page.getByRole("group", { name: "Dice roller" });
  await expect(roller).not.toContainText(/invoke|progress|reserve|Rival|readings/i);
  await realDice(page, "6 5 2");
  await tap(page, "Place for me", "So be it");
  await expect(button(roller, "Another roll")).toBeVisible();
  await expect(button(roller, "Turn the hour")).toHaveCount(0);
});

test("a swap trades with the reserve, and a thwart really rerolls the Rival's die", async ({
  page,
}) => {
  await withTable(page, { reserve: [6] });
  const roller = await openRoller(page);
  await tap(page, "thwarts the Rival");
  await realDice(page, "4 4 1");
  await tap(page, "Swap a die", "Take the 6", "Place for me", "So be it");
  await expect(status(roller, "Goal: full success")).toBeInViewport({ ratio: 1 });
  await realDice(page, "2");
  await page.reload();
  await expect(reserve(roller)).toHaveAccessibleName("Your reserve: 1");
  await expect(roller.getByRole("img", { name: "The Rival's reserve: 2" })).toBeVisible();
});

test("a lover's power calls for the unmasking, and the turn of the hour refills the progress dice", async ({
  page,
}) => {
  await withTable(page, { progressPlayed: 1 });
  const roller = await openRoller(page);
  await tap(page, /because I/, /a lover's power/);
  await realDice(page, "6 6 6 1");
  await tap(page, "Place for me", "So be it");
  await realDice(page, "2");
  await expect(status(roller, /The mask comes off.*hurts Ada/)).toBeInViewport();
  await visit(page, "six-hours/extra-dice/");
  await tap(page, "Turn the hour", "Let it pass", "Another roll");
  await expect(roller.getByText("Progress dice: 2 left")).toBeVisible();
});

test("the designer's ending does not replace the reader's dice, or any banked meanwhile", async ({
  page,
  context,
}) => {
  await withTable(page, { reserve: [4, 4] });
  const gift = await openGift(page);
  await tap(page, "The designer’s");
  await gift
    .getByText("This is what you save")
    .evaluate((asks) => asks.scrollIntoView({ block: "end" }));
  const die = await hand(gift).last().boundingBox();
  const forecast = await status(gift, "As the dice lie").boundingBox();
  expect(forecast.y, "the verdict never covers the dice").toBeGreaterThan(die.y + die.height);
  await expect(status(gift, "The Rival wins, and so you lose")).toBeVisible();
  await expect(gift.getByRole("button", { name: /, won/ })).toHaveCount(5);
  await expect(hand(gift)).toHaveCount(8);
  await expectAccessible(page);

  const other = await context.newPage();
  await tap(await openRoller(other), "dumb luck");
  await realDice(other, "6 6 6 5");
  await tap(other, "Place for me", "So be it");

  await tap(page, "Deal some", "Mine");
  await expect(hand(gift)).toHaveCount(2);
  await expect(button(gift, "Your die 5")).toBeVisible();
});

test("the Gift takes a switch and typed dice, and explains a bad one", async ({ page }) => {
  await withTable(page, {});
  const gift = await openGift(page);
  await unfold(page, "Type in other dice");
  const typed = gift.getByRole("textbox", { name: "Your reserve" });
  await typed.fill("4 4");
  await tap(gift, /scheme/);
  await expect(status(gift, "is beaten")).toBeVisible();
  await unfold(page, "Other readings of the rules");
  await tap(page, "5 or more");
  await expect(status(gift, "you lose")).toBeVisible();
  await typed.fill("4 8");
  await expect(gift.getByRole("alert")).toContainText("“8” is not on a d6");
  await expect(typed).toHaveValue("4 8");
});

test("a table of the first release opens mid-roll, and each reset touches only its own island", async ({
  page,
}) => {
  await store(page, readFileSync("tests/fixtures/practice-v1-six-hours.json", "utf8"));
  const gift = await openGift(page);
  const life = button(gift, /^Odile (lives|dies)/);
  await tap(page, /^Odile dies/, "Clear my own choices");
  await expect(life).toContainText("dies");
  await expect(hand(gift)).toHaveCount(7);
  await tap(page, "Undo the reset");
  await expect(life).toContainText("lives");

  const roller = await openRoller(page);
  await expect(button(roller, /^Goal: Snatch the confession/)).toBeVisible();
  await tap(page, "Clear the dice");
  await expect(reserve(roller)).toHaveAccessibleName("Your reserve: empty");
  await expect(button(roller, "Shrewd helps")).toBeVisible();
  await tap(page, "Undo the reset");
  await expect(reserve(roller)).toHaveAccessibleName("Your reserve: 6 6 6 5 5 4 4 3 3 2 1");
  await expect(button(roller, /^Goal: Snatch the confession/)).toBeVisible();
});
