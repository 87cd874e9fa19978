import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  pick,
  realDice,
  tap,
  test,
  unfold,
  visit,
} from "../support/browser.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const step = (page) => page.locator(".step h2");
const kitty = (page) => page.locator(".kitty b");

async function seat(page, players, ...options) {
  await visit(page, "midnight-and-sea/play/");
  for (let added = 2; added < players; added++) await tap(page, "Add a seat");
  for (const option of options) await page.getByLabel(option, { exact: true }).check();
}

/** Wins every situation at the highest stake until the game is over. */
async function winOut(page, onStep = async () => {}) {
  for (let title; (title = await step(page).innerText()) !== "The tide is out";) {
    await onStep(title.replace(/^\w+, /, ""));
    if (/frame|resume/.test(title)) await tap(page, /^(Frame|Resume) it/);
    else if (/choose/.test(title)) await tap(page, /\d di(c?)e/);
    else if (/stake/.test(title))
      await tap(page, new RegExp(`^Stake ${Math.min(5, await kitty(page).innerText())}`));
    else if (/roll/.test(title))
      await realDice(page, "6".repeat(/\d+/.exec(await button(page, /^Roll/).innerText())[0]));
    else if (/epilogue/.test(title)) {
      await page.getByLabel("The epilogue").fill(`So ends ${title.split(",")[0]}.`);
      await tap(page, "It is told");
    } else await tap(page, /^0 Midnight|^Grant it|^Give no award/);
  }
  await tap(page, "Read the story");
}

test("two players play a whole game, with a burn, a retry, a slip and an unburning", async ({
  page,
}) => {
  await seat(page, 2);
  await page.getByLabel("Player in seat 1").fill("Left");
  await page.reload();
  await tap(page, "Begin in Midnight");
  await expect(step(page)).toHaveText("Osei, frame a situation");
  await tap(page, "Frame it", /is scared/, /^Stake 4/);
  await expect(page.getByText("Chance to resolve: 70.4%")).toBeVisible();
  await realDice(page, "4 4 1");
  await expect(step(page)).toHaveText("Left, try again, or give up");
  await tap(page, "First, write a related Action");
  await page.getByLabel("New Action").fill("RUNS for the rooftops");
  await tap(page, "Write it in");
  await expect(page.getByRole("alert")).toContainText("has burned");
  await page.getByLabel("New Action").fill("walking on the sky");
  await expectAccessible(page);
  await tap(page, "Write it in", /^Retry: breaks/);
  await expectAccessible(page);
  await tap(page, "Convert it");
  await page.getByLabel("Write what happens").fill("“I will not,” she says.");
  await expect(page.locator(".hint")).toBeHidden();
  await page.getByLabel("Write what happens").fill("“I will not,” she says, and I throw it.");
  await expect(page.locator(".hint mark")).toHaveText("I");
  await tap(page, /^Slip/, /^SEA pool/);
  await expect(kitty(page)).toHaveText("16");

  await tap(page, "Frame it", /is angry/, /^Stake 2/);
  await realDice(page, "6 6 6");
  await tap(page, /^1 Midnight/, "Unburn it");
  await expect(page.locator(".folded")).toHaveAttribute("data-world", "sea");
  await tap(page, "Spend pool dice", /^\+ walking on the sky/);
  await expectAccessible(page);
  await tap(page, "Left crosses over", "Cross to Midnight");
  await expect(page.locator(".folded")).toContainText("runs for the rooftops 2 dice");
  await expect(page.locator(".folded.turning")).toHaveAttribute("data-world", "midnight");
  await expect(step(page)).toHaveText("Osei, resume the suspended situation");
  await winOut(page);
  await expect(page.getByRole("article")).toContainText(
    /back in the middle of it[^]*kitty is empty[^]*So ends Left[^]*So ends Osei/,
  );
});

test("four players play a whole game with Helping and Audience, on accessible screens", async ({
  page,
}) => {
  test.slow();
  await seat(page, 4, "Helping", "Audience");
  await tap(page, "Begin in Midnight");
  await unfold(page, "Choose from the lists");
  await page.getByLabel("Dog", { exact: true }).check();
  await tap(page, "Frame it", /is scared/, /^Stake 5/, "Bring in a helper");
  await pick(page, "Who enters", "Marrow");
  await pick(page, "Who pays", "Marrow");
  await expectAccessible(page);
  await tap(page, "Bring them in");
  await realDice(page, "6 2 2 2 2");
  await tap(page, /^3 Midnight/);
  await expect(step(page)).toHaveText("Marrow, divide your winnings");
  await tap(page, /^2 Midnight/, "Grant it");
  await expect(step(page)).toHaveText("Juno, give your awards");
  await pick(page, "Osei, for", "SEA pool");
  await pick(page, "Wren, for", "Midnight pool");
  await tap(page, "Give the awards");
  await expect(kitty(page)).toHaveText("25");
  const seen = new Set();
  await winOut(page, async (kind) => {
    if (!seen.has(kind)) await expectAccessible(page);
    seen.add(kind);
  });
  expect(seen.size).toBe(8);
  await expect(page.getByRole("article")).toContainText("So ends Juno.");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("eight players with long names fit 320 px, and can agree to stop", async ({ page }) => {
    await seat(page, 8);
    await page.getByLabel("Player in seat 1").fill("W".repeat(60));
    await tap(page, "Edit the sheet");
    await page.getByLabel("Character's name").fill("M".repeat(60));
    await expectNoSidewaysScroll(page);
    for (const name of [
      "Begin in Midnight",
      "Frame it",
      /is scared/,
      /^Stake 1/,
      /^Roll/,
      "Undo",
      "Correct",
      "Story",
      "Sheet",
    ]) {
      await tap(page, name);
      await expectNoSidewaysScroll(page);
    }
    await expectAccessible(page);
    await unfold(page, "End the game early");
    await tap(page, /^We all agree/, "Now");
    await expect(step(page)).toContainText("tell your epilogue");
    await expect(kitty(page)).toHaveText("64");
  });
});
