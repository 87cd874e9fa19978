import { READY_MADE } from "../../src/state/midnight-and-sea/ready-made.ts";
import { shareFragment } from "../../src/state/share-link.ts";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  KEY,
  tap,
  test,
  unfold,
  visit,
} from "../support/browser.ts";
import { frozen } from "../support/story.ts";
import { board, expectStep } from "../support/table.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const PLAY = "midnight-and-sea/play/";
const osei = READY_MADE[1];
const namesake = { ...osei, midnight: { ...osei.midnight, seeks: "a quiet room" } };
const link = shareFragment("midnight-and-sea", namesake);

test("a character made in a seat outlives a look at a ready-made one, and a reload", async ({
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
  await tap(page, /^Seat .* again$/);
  await expect(button(page, /^Seat 3/)).toContainText(made.split("\n").filter(Boolean).at(-1));
});

test("a linked character sits down at once, even with a ready-made one's name", async ({
  page,
}) => {
  await visit(page, PLAY + link);
  await expect(page.getByText("Osei has taken seat 2.")).toBeVisible();
  await tap(page, /^Tell your dreams/, "Osei", "Begin in Midnight");
  await expect(board(page)).toContainText("a quiet room");
});

test("so does one whose link is pasted", async ({ page }) => {
  await visit(page, PLAY);
  await tap(page, /^Seat 2/);
  await unfold(page, "A character from a link");
  await page.getByLabel("Paste the link").fill(link.slice(0, 60));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.getByLabel("Paste the link").fill(link);
  await tap(page, "Done", /^Tell your dreams/, "Osei", "Begin in Midnight");
  await expect(board(page)).toContainText("a quiet room");
});

test("a released set-up opens whole", async ({ page }) => {
  const key = `${KEY}setup:midnight-and-sea`;
  const stored = JSON.parse(frozen("storage-v1"))[
    "two-midnights:/two-midnights/:setup:midnight-and-sea"
  ];
  await page.addInitScript((entry) => localStorage.setItem(...entry), [key, stored]);
  await visit(page, PLAY);
  await expect(button(page, /^Seat 1/)).toContainText("Left as Wren");
  await expect(button(page, /^Seat 3/)).toContainText("Marrow");
  await expect(button(page, "Helping")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Begin in Midnight");
  await expectStep(page, "Osei, frame a situation");
});

test("two characters of one name are pointed out, and a seat's way out is whole", async ({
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
    "Draw one",
    "Frame it",
    /is hungry/,
    /^Stake 1/,
    "Give up",
  );
  await expect(board(page)).toContainText(
    "Osei may tell how Wren meets what (s)he was avoiding: the Gang Leader.",
  );
});
