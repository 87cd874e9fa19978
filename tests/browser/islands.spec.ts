import { readFileSync } from "node:fs";
import {
  awake,
  button,
  byKeyboard,
  downloaded,
  expect,
  expectAccessible,
  KEY,
  pick,
  realDice,
  tap,
  test,
  unfold,
  visit,
} from "../support/browser.ts";

const said = (page, text) =>
  expect(page.getByRole("status").filter({ hasText: text }).first()).toBeAttached();
const summary = (page, text) => page.locator("summary", { hasText: text });

test("by keyboard: a hero's traits reach the roller, and banked dice reach the Gift", async ({
  page,
}) => {
  await visit(page, "six-hours/hero/");
  await byKeyboard(page, button(page, "Roll on Flaw"));
  await said(page, /Flaw: rolled [1-6], \w+/);
  await byKeyboard(page, page.getByLabel("Your name"), "", "Ada");
  await byKeyboard(page, button(page, "Roll all five"));
  await byKeyboard(page, page.getByRole("combobox", { name: "Flaw" }), "End");
  await expect(page.locator(".portrait")).toContainText(/Ada comes to the ball as the .*Maladroit/);

  await visit(page, "six-hours/extra-dice/");
  await byKeyboard(page, page.getByLabel("Hindered by"), "ArrowDown");
  await byKeyboard(page, summary(page, "Extra dice"));
  await byKeyboard(page, page.getByLabel("sheer dumb luck"), "Space");
  await byKeyboard(page, page.getByLabel("a rumor or fact"), "Space");
  await byKeyboard(page, page.getByLabel("Real dice"), "Space");
  await byKeyboard(page, page.getByLabel(/^Faces of/), "Enter", "6 6 5 2 4");
  await byKeyboard(page, page.getByLabel(/^Faces of/), "Enter", "3");
  await said(page, "Hindered (Maladroit)");
  for (const [die, stake] of [
    ["3", /^Goal/],
    ["2", /^First/],
    ["4", /^Second/],
  ]) {
    await byKeyboard(page, button(page, `Rolled die ${die}`));
    await byKeyboard(page, button(page, stake));
  }
  await expect(button(page, /^Goal/)).toContainText("partial success");
  await expectAccessible(page);
  await byKeyboard(page, button(page, "Settle the roll"));
  await said(page, "earns an Invocation");

  await visit(page, "six-hours/gift/");
  await expect(page.getByLabel("Your reserve")).toHaveValue("6 5");
  await byKeyboard(page, button(page, "Your die 6"));
  await byKeyboard(page, button(page, "Rival's 4, negated by your 5"));
  await byKeyboard(page, button(page, /^The Rival's scheme/));
  await expect(button(page, /^The Rival's scheme/)).toContainText("holds a 5");
  await said(page, /Ada dies.*You win/);
});

test("the swap trades a rolled die with the reserve", async ({ page }) => {
  await visit(page, "six-hours/gift/");
  await page.getByLabel("Your reserve").fill("6");
  await visit(page, "six-hours/rolling/");
  await realDice(page, "1 1 2");
  await tap(page, "Rolled die 2", "Swap for reserve die 6", "Place for me", "Settle the roll");
  await said(page, "Goal: full success");
  await expect(
    page.locator("p", { hasText: "Your reserve" }).last().getByRole("img"),
  ).toHaveAccessibleName("2");
});

test("the Gift loads the designer's ending, takes switches, and explains bad dice", async ({
  page,
}) => {
  await visit(page, "six-hours/gift/");
  await page.getByLabel("Your reserve").fill("4 4");
  await tap(page, "Load the designer's real ending");
  await said(page, /lives.*goal fails.*scheme succeeds.*survives.*choose the hero.*you lose/);
  await expect(page.getByRole("button", { name: /^Your die/ })).toHaveCount(8);
  await page.reload();
  await tap(page, "Bring back my own dice", /^The Rival's scheme/);
  await said(page, "You win");
  await unfold(page, "Other readings");
  await pick(page, "The die that wins", "5 or more");
  await said(page, "you lose");
  await page.getByLabel("Your reserve").fill("4 8");
  await expect(page.getByRole("alert")).toContainText("“8” is not on a d6");
  await expect(page.getByLabel("Your reserve")).toHaveValue("4 8");
});

test("by keyboard: a sheet is built, a situation drawn, and its entry rolled", async ({ page }) => {
  await visit(page, "midnight-and-sea/setup/");
  await said(page, "Still to do: 9");
  await byKeyboard(page, page.getByLabel("Character's name"), "", "Ink");
  await byKeyboard(page, page.getByRole("textbox", { name: "when (s)he is sad" }), "", "hums");
  for (let die = 0; die < 2; die++)
    await byKeyboard(page, button(page, "Add a die to: when (s)he is sad"));
  await said(page, "Midnight pool: 10 dice");
  await expect(page.getByText("Commit 4 dice more to Reactions.")).toBeVisible();

  await visit(page, "midnight-and-sea/situations/");
  await byKeyboard(page, button(page, "Draw a situation at SEA"));
  await expect(page.locator(".lists [aria-current]")).toHaveCount(3);

  await visit(page, "midnight-and-sea/resolving/");
  await expect(page.getByText("Chance to resolve: 75%")).toBeVisible();
  await byKeyboard(page, summary(page, "Add an Asset"));
  await byKeyboard(page, button(page, "Add as an Asset"));
  await byKeyboard(page, button(page, "Add as a Liability"));
  await byKeyboard(page, page.getByLabel("Gun, +1 die"), "Space");
  await byKeyboard(page, page.getByLabel("Gun, stake +1"), "Space");
  await expect(page.getByText("Chance to resolve: 70.4%")).toBeVisible();
  await byKeyboard(page, page.getByLabel("Real dice"), "Space");
  await byKeyboard(page, page.getByLabel(/^Faces of/), "Enter", "651");
  await said(page, /Resolved.*Each 1 pays.*wins the stake: 4 dice.*Asset worth 2/);
  await realDice(page, "3 3");
  await said(page, /Failed.*“hums” burns/);
  await tap(page, "Mend the sheet", "Hide odds");
  await expect(button(page, "Roll 2 dice")).toBeVisible();
  await expect(page.getByText("Chance to resolve")).toBeHidden();
});

test("a stored table is shown whole after hydration, and a reset can be undone", async ({
  page,
}) => {
  await visit(page, "six-hours/hero/");
  await page.evaluate(
    ([key, text]) => (localStorage[key] = text),
    [`${KEY}practice:six-hours`, readFileSync("tests/fixtures/practice-v1-six-hours.json", "utf8")],
  );
  await page.reload();
  await expect(page.locator(".portrait .mask")).toHaveClass(/mask-4/);
  await tap(page, "Reset the table");
  await expect(page.getByLabel("Your name")).toHaveValue("");
  await tap(page, "Undo the reset");
  await expect(page.getByLabel("Your name")).toHaveValue("Odile");
});

const FAULTS = {
  blocks: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("No", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("No", "QuotaExceededError");
    }),
  damaged: (key) => (localStorage[key] ??= '{"version":1,"value":{"table":7'),
  newer: (key) => (localStorage[key] ??= '{"version":2}'),
};
for (const [word, fault] of Object.entries(FAULTS)) {
  test(`the roller works and says that it is not saving: ${word}`, async ({ page }) => {
    await page.addInitScript(fault, `${KEY}practice:six-hours`);
    await page.goto("six-hours/rolling/");
    await awake(page);
    await tap(page, "Roll 3 dice", "Place for me", "Settle the roll");
    await said(page, "Goal:");
    await said(page, new RegExp(`Not saving.*${word}`));
    if (word !== "damaged") return;
    await page.reload();
    expect(await downloaded(page, "Download it")).toBe('{"version":1,"value":{"table":7');
    await tap(page, "Discard it and save again");
    await expect(page.getByText("Not saving")).toBeHidden();
  });
}
