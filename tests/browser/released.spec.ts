import { field, reserve, REAL_PHONE, storySoFar, taps } from "../support/six-hours-stage.ts";
import { button, expect, test, visit } from "../support/browser.ts";
import { expectDevices, test as onDevices } from "../support/devices.ts";
import { loadReleasedInto, releasedLink } from "../support/released.ts";
import { board, expectStep } from "../support/table.ts";

test.use(REAL_PHONE);

const pressed = (page, name) => page.getByRole("button", { name, pressed: true }).first();

/** A frozen link, at whichever address serves the site now. */
const here = (name) => releasedLink(name).split("/two-midnights/")[1];

async function resume(page, browser) {
  await loadReleasedInto(page, browser);
  await visit(page, "games/");
  await page.getByRole("link", { name: /^Continue/ }).click();
}

test("release 2's half-typed stakes, and its other drafts, are in their fields", async ({
  page,
}) => {
  await resume(page, "six-hours-stakes");
  await taps(page, "Risk something");
  await expect(field(page, "I want to")).toHaveValue("slip into the libr");
  await expect(field(page, "But")).toHaveValue("the dog wa");
  await expect(button(page, /^And control slips/)).toBeVisible();
  for (const name of ["my mother's fan", "I near my goal", "Maladroit hinders"])
    await expect(pressed(page, name)).toBeVisible();
  await expect(page.getByRole("textbox", { name: /^Faces of/ })).toHaveValue("6 5");

  await taps(page, "Back to the story");
  await expect(storySoFar(page)).toContainText("Marguerite knows my walk.");
  await taps(page, /^More/);
  await expect(button(page, "Held back: a witness")).toBeVisible();
  await taps(page, /^Rival/);
  await expect(pressed(page, /^reveals an ally/)).toBeVisible();
  await taps(page, "Close", /^More/, /^Bank/);
  await expect(pressed(page, "hinder the Rival")).toBeVisible();
  await taps(page, "Close", /^More/, "Who locked the orangery?");
  await expect(field(page, "The answer")).toHaveValue("It was the gard");
  await taps(page, "Close", "Menu", "Correct by hand", "Hero", /^Goal/);
  await expect(field(page, "It should say")).toHaveValue("Steal the ledger and bu");
});

test("release 2's evening in mid-roll is settled", async ({ page }) => {
  await resume(page, "six-hours-mid-roll");
  await expect(button(page, /^Goal: slip into the library/)).toBeVisible();
  await expect(reserve(page)).toHaveAccessibleName("Your reserve: 6 6 5 3");
  await taps(page, "Redo", "Rolled die 3", /^Second/, "So be it");
  await expect(reserve(page)).toHaveAccessibleName("Your reserve: 6 6 5 3 2 1");
});

test("release 2's half-typed situation, entry and correction are in their fields", async ({
  page,
}) => {
  await resume(page, "midnight-and-sea-framing");
  await taps(page, "Write it down");
  await expect(field(page, "The situation, in your words")).toHaveValue(
    "The bridge is out, and the Do",
  );
  await taps(page, "Back to the table");
  for (const name of [/^Who: Technician/, /^Where: Uptown/, /^With what: Cargo/])
    await expect(button(page, name)).toBeVisible();
  await taps(page, "Menu", "Correct by hand", "Seat 3: Marrow", /^Who am I/);
  await expect(field(page, "It should say")).toHaveValue("A keeper of lo");
  await taps(page, "Close", "More", "Spend dice", /is hungry/);
  await expect(field(page, /is hungry/)).toHaveValue("hiding the k");
});

test("release 2's voyage in mid-roll is rolled", async ({ page }) => {
  await resume(page, "midnight-and-sea-mid-roll");
  await expectStep(page, "Ann, roll");
  await expect(board(page)).toContainText("The bridge is out, and the Dog knows why.");
  for (const name of ["Dog +2", "Priest, stake +2"])
    await expect(pressed(page, name)).toBeVisible();
  const faces = page.getByRole("textbox", { name: /^Faces of/ });
  await expect(faces).toHaveValue("6 5");
  await faces.fill("6 5 2 2");
  await faces.press("Enter");
  await expectStep(page, "Ann, divide your winnings");
});

test("release 2's half-made set-ups are as they were left", async ({ page }) => {
  await loadReleasedInto(page, "setups");
  await visit(page, "six-hours/play/");
  await expect(field(page, "Your name")).toHaveValue("Casimir");
  await expect(field(page, /^Your goal/)).toHaveValue("Win back the vine");
  for (const name of ["horned bone ram", "Feckless", "Greedy"])
    await expect(pressed(page, name)).toBeVisible();

  await visit(page, "midnight-and-sea/play/");
  for (const name of [/^Seat 1.*Ann/, /^Seat 3.*Juno/, /put aside$/])
    await expect(button(page, name)).toBeVisible();
  await expect(pressed(page, "Audience")).toBeVisible();
  await taps(page, /^Seat 2.*Quill/, "Edit this sheet");
  await expect(button(page, /is sad folds paper bo/)).toBeVisible();
});

test("release 2's link finds the marks on its pocket sheet", async ({ page }) => {
  await loadReleasedInto(page, "pocket");
  await visit(page, here("character-midnight-and-sea"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ink, in Midnight");
  await expect(button(page, "Dog +2")).toBeVisible();
  await expect(button(page, /^Add a die to SEA/)).toHaveAccessibleName(/4 dice/);
  await taps(page, "The lists");
  await expect(pressed(page, "Waif")).toBeVisible();
  await taps(page, "Close", /is sad.*hums a lullaby ?, burned/);
  await expect(field(page, "The new Reaction")).toHaveValue("whistles thro");
});

onDevices("release 2's shared evening is rejoined, at an empty relay", async ({ device }) => {
  const [host, guest, newcomer] = [await device(), await device(), await device()];
  await resume(host, "shared-six-hours-host");
  await resume(guest, "shared-six-hours-guest");
  await expectDevices(host, 2);
  await newcomer.goto(here("shared-six-hours"));
  await expect(button(newcomer, /^Goal: read the guest book/)).toBeVisible();
  await taps(guest, "Rolled die 4", /^First/, "Rolled die 3", /^Second/, "So be it");
  for (const page of [host, newcomer])
    await expect(reserve(page)).toHaveAccessibleName("Your reserve: 4 2 2");
});

onDevices("release 2's table that had not begun is rejoined", async ({ device }) => {
  const [host, newcomer] = [await device(), await device()];
  await loadReleasedInto(host, "gathering-host");
  for (const page of [host, newcomer]) await page.goto(here("gathering"));
  await expect(button(host, /^Ann as Wren You/)).toBeVisible();
  for (const name of [/^Ann as Wren Connected/, /^Quill/, /^Marrow Free/])
    await expect(button(newcomer, name)).toBeVisible();
});
