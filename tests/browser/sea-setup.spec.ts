import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { characterFragment } from "#state/character-link.ts";
import {
  button,
  byKeyboard,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  KEY,
  PHONE,
  tap,
  test,
  unfold,
  visit,
} from "../support/browser.ts";
import { frozen } from "../support/story.ts";
import { board, expectStep } from "../support/table.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const PLAY = "midnight-and-sea/play/";
const SETUP = `${KEY}setup:midnight-and-sea`;
const osei = READY_MADE[1];
const namesake = { ...osei, midnight: { ...osei.midnight, seeks: "a quiet room" } };
const link = characterFragment("midnight-and-sea", namesake);

test("a character made in a seat outlives a look at a ready-made one and a reload, until it is deleted", async ({
  page,
}) => {
  await visit(page, PLAY);
  await tap(page, /^Seat 1/);
  await expectAccessible(page);
  await tap(page, "Make a new one", /^Dream one/, "Done");
  const made = await button(page, /^Seat 1/).innerText();
  await tap(page, /^Seat 1/, /^Juno/, "Done");
  await page.reload();
  await expectNoSidewaysScroll(page);
  await tap(page, /put aside$/, "Delete");
  await expect(button(page, /put aside$/)).toBeHidden();
  await tap(page, /^Undo deleting/, /put aside$/, "Seat again");
  await expect(button(page, /^Seat 3/)).toContainText(made.split("\n").filter(Boolean).at(-1));

  await tap(page, /^Seat 3/, "Remove", /put aside$/, "Delete");
  await page.reload();
  await expect(button(page, /^Seat 2/)).toBeEnabled();
  expect(await page.evaluate((key) => localStorage[key], SETUP)).toContain('"bench":[]');
});

test("a linked character is seated at once, even with a ready-made one's name", async ({
  page,
}) => {
  await visit(page, PLAY + link);
  await expect(page.getByText("Osei has taken seat 2.")).toBeVisible();
  await tap(page, /^Tell your dreams/, "Osei", "Begin in Midnight", "Next: Osei");
  await expect(board(page)).toContainText("a quiet room");
});

test("so does one whose link is pasted", async ({ page }) => {
  await visit(page, PLAY);
  await tap(page, /^Seat 2/);
  await unfold(page, "A character from a link");
  await page.getByLabel("Paste the link").fill(link.slice(0, 60));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.getByLabel("Paste the link").fill(link);
  await tap(page, "Done", /^Tell your dreams/, "Osei", "Begin in Midnight", "Next: Osei");
  await expect(board(page)).toContainText("a quiet room");
});

test("a link at a full table asks whose seat to take, and puts that player aside", async ({
  page,
}) => {
  const seats = READY_MADE.slice(0, 8).map((sheet, index) => ({ name: `P${index + 1}`, sheet }));
  const stored = JSON.stringify({ version: 1, value: { seats } });
  await page.addInitScript((entry) => localStorage.setItem(...entry), [SETUP, stored]);
  await visit(page, PLAY + characterFragment("midnight-and-sea", { ...namesake, name: "Ilse" }));
  await expect(page.getByRole("dialog", { name: "Ilse" })).toContainText("Every seat is taken.");
  await expectAccessible(page);
  await tap(page, "P3 as Marrow");
  await expect(page.getByText("Ilse has taken seat 3.")).toBeVisible();
  await expect(button(page, "P3, put aside")).toBeVisible();
});

test("a released set-up opens whole", async ({ page }) => {
  const stored = JSON.parse(frozen("storage-v1"))[
    "two-midnights:/two-midnights/:setup:midnight-and-sea"
  ];
  await page.addInitScript((entry) => localStorage.setItem(...entry), [SETUP, stored]);
  await visit(page, PLAY);
  await expect(button(page, /^Seat 1/)).toContainText("Left as Wren");
  await expect(button(page, /^Seat 3/)).toContainText("Marrow");
  await expect(button(page, "Helping")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Begin in Midnight", "Skip the introductions");
  await expectStep(page, "Osei, frame a situation");
});

test("two characters of one name are pointed out, and a seat's Done button is in view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1180, height: 760 });
  await visit(page, PLAY);
  await tap(page, /^Seat 1/, "Make a new one");
  await expect(button(page, "Done")).toBeInViewport({ ratio: 1 });
  await page.getByRole("textbox", { name: /name\?/ }).fill("Osei");
  await tap(page, "Done");
  await expect(page.getByText("Two characters are called Osei.")).toBeVisible();
});

test("giving up names who may tell of the defeat, and what the character dreaded", async ({
  page,
}) => {
  await visit(page, PLAY);
  await tap(
    page,
    "3 players",
    "Begin in Midnight",
    "Skip the introductions",
    "The scene is set",
    /is hungry/,
    /^Stake 1/,
    "Give up",
  );
  await expectStep(page, "Osei, tell of the defeat");
  await expect(board(page)).toContainText("Wren was avoiding the Gang Leader");
});

test("on a phone the three cards are on the first screen, and no bar covers what has the focus", async ({
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await visit(page, PLAY);
  const begin = await button(page, "Begin in Midnight").boundingBox();
  const dreams = await button(page, /^Tell your dreams/).boundingBox();
  expect(dreams.y + dreams.height).toBeLessThan(begin.y);
  for (const name of [/^Seat 2/, "Audience"]) {
    await byKeyboard(page, button(page, name), "");
    const { y, height } = await button(page, name).boundingBox();
    expect(y + height).toBeLessThan((await button(page, "Begin in Midnight").boundingBox()).y);
  }
  await tap(page, /^Read this aloud/);
  await expect(button(page, "We have heard it")).toBeInViewport({ ratio: 1 });
});
