import {
  button,
  expect,
  realDice,
  seedDice,
  storedGames,
  test,
  visit,
} from "../support/browser.ts";
import {
  accept,
  closeDrawer,
  expectDevices,
  invitationFrom,
  test as onDevices,
} from "../support/devices.ts";
import {
  field,
  inScene,
  proseField,
  REAL_PHONE,
  resume,
  storySoFar,
  taps,
} from "../support/six-hours-stage.ts";

const SENTENCE = "He spills wine on my mask";
const BRING_BACK = `Bring back “${SENTENCE}”`;
const RIVAL = [/^More/, /^Rival/];
const END_HOUR = [/^More/, "End the hour", "Let it strike"];

test.describe("on one device", () => {
  test.use(REAL_PHONE);
  test.beforeEach(({ page }) => seedDice(page));

  test("a sentence for the Rival's act outlasts another act, opposing it, and its being stopped", async ({
    page,
  }) => {
    await resume(page, inScene());
    await taps(page, ...RIVAL, /^embarrasses/);
    const sentence = field(page, "In your words");
    await sentence.fill(SENTENCE);
    await taps(page, /^learns/);
    await expect(sentence).toHaveValue(SENTENCE);

    await taps(page, "Oppose it");
    await realDice(page, "6 4 4");
    await taps(page, "Place for me", "So be it", "Let them lie", ...RIVAL, /^learns/, BRING_BACK);
    await taps(page, "It is stopped");
    await expect(storySoFar(page)).toContainText(SENTENCE);
    await taps(page, ...RIVAL, /^learns/);
    await expect(sentence).toBeVisible();
    await expect(button(page, BRING_BACK)).toHaveCount(0);
  });

  test("a reworded spark comes back after another spark", async ({ page }) => {
    await resume(page, inScene());
    await taps(page, "Spark", "A twist", "Change the spark");
    await field(page, "The question").fill(SENTENCE);
    await taps(page, "Done changing the spark", "Another spark", BRING_BACK, "Keep");
    await expect(storySoFar(page)).toContainText(SENTENCE);
  });

  test("each opposed act has its own roll, and a plain roll opposes nothing", async ({ page }) => {
    await resume(page, inScene());
    const goal = field(page, "I want to");
    await taps(page, ...RIVAL, /^embarrasses/, "Oppose it", "Back to the story");
    await taps(page, ...RIVAL, /^learns/, "Oppose it");
    await expect(goal).toHaveAttribute("placeholder", "stop a useful discovery");
    await taps(page, "Back to the story", "Risk something");
    await expect(goal).toHaveAttribute("placeholder", "name your goal, or not");
    await expect(button(page, "thwarts the Rival")).toHaveAttribute("aria-pressed", "false");
  });

  test("an hour's drafts end with it, and its typed words wait in the menu", async ({ page }) => {
    await resume(page, inScene({ rivalActed: true }));
    await taps(page, ...RIVAL, /^embarrasses/, "Oppose it", "Back to the story", "Risk something");
    await field(page, "But").fill(SENTENCE);
    await taps(
      page,
      "Back to the story",
      ...END_HOUR,
      "Let it pass",
      "knows you",
      "Risk something",
    );
    await expect(field(page, "But")).toHaveValue("");
    await realDice(page, "1 1 1");
    await taps(page, "Place for me", "So be it");
    await expect(button(page, "More: the Rival must act")).toBeVisible();
    await taps(page, "Menu", /unused words/, "Add to the story", "Close");
    await expect(storySoFar(page)).toContainText(SENTENCE);
  });

  test("a reload shows a half-prepared roll, and not one that was put away", async ({ page }) => {
    await resume(page, inScene());
    const stored = async () => (await storedGames(page)).join();
    await taps(page, ...RIVAL, /^embarrasses/, "Oppose it");
    await field(page, "But").fill(SENTENCE);
    await expect.poll(stored).toContain(SENTENCE);
    await page.reload();
    await expect(field(page, "But")).toHaveValue(SENTENCE);
    await expect(button(page, "opposes the Rival's act")).toHaveAttribute("aria-pressed", "true");
    await taps(page, "Back to the story");
    await expect.poll(stored).not.toContain("stage.roll");
    await page.reload();
    await expect(storySoFar(page)).toBeVisible();
  });

  for (const path of ["six-hours/play/", "six-hours/hero/"])
    test(`a typed goal comes back after a spark and a reload, at ${path}`, async ({ page }) => {
      await visit(page, path);
      await field(page, "Your goal tonight").fill(SENTENCE);
      await taps(page, /spark of ours for “Your goal/);
      await page.reload();
      await taps(page, BRING_BACK);
      await expect(field(page, "Your goal tonight")).toHaveValue(SENTENCE);
    });

  test("the set-up forgets the words that began a game", async ({ page }) => {
    await visit(page, "six-hours/play/");
    await field(page, "Your name").fill("Isaude");
    await taps(page, /spark of ours for “Your name/);
    await field(page, "Your goal tonight").fill(SENTENCE);
    await taps(page, "Enter the ball");
    await expect(button(page, "Roll the event")).toBeVisible();
    await visit(page, "six-hours/play/");
    await expect(button(page, "Bring back “Isaude”")).toBeVisible();
    await expect(button(page, BRING_BACK)).toHaveCount(0);
  });
});

onDevices(
  "another device's move never closes a field, empties it or takes the keyboard",
  async ({ device, meeting }) => {
    const [mine, theirs] = [await device(REAL_PHONE), await device(REAL_PHONE)];
    await resume(
      mine,
      inScene({ rivalActed: true, threads: ["Who knocked?", "Who sent the note?"] }),
    );
    await taps(mine, "Menu", "Continue on another device");
    await accept(theirs, await invitationFrom(mine, meeting), meeting);
    await closeDrawer(mine);
    await expectDevices(theirs, 2);
    async function expectStillWriting(box) {
      await expect(box).toBeFocused();
      await expect(box).toHaveValue(SENTENCE);
    }
    const movedOn = mine.getByRole("status").filter({ hasText: "The game has moved on" });

    await taps(mine, /^More/, "Who sent the note?");
    await field(mine, "The answer").fill(SENTENCE);
    await taps(theirs, /^More/, "Who knocked?", "It is settled");
    await expect(mine.locator("[data-step]")).toContainText("settled: Who knocked?");
    await expectStillWriting(field(mine, "The answer"));
    await taps(mine, "It is settled");
    await expect(storySoFar(theirs)).toContainText("settled: Who sent the note?");

    await taps(mine, "Risk something");
    await field(mine, "But").fill(SENTENCE);
    await taps(theirs, ...END_HOUR);
    await expect(movedOn).toBeVisible();
    await expectStillWriting(field(mine, "But"));
    await taps(theirs, "Let it pass", "knows you");
    await expect(movedOn).toHaveCount(0);
    await expectStillWriting(field(mine, "But"));

    await taps(mine, "Back to the story");
    await proseField(mine).fill(SENTENCE);
    await taps(theirs, "Risk something", "Roll 3 dice");
    await expect(movedOn).toBeVisible();
    await expectStillWriting(proseField(mine));
    await taps(mine, "Catch up");
    await expect(button(mine, "Place for me")).toBeVisible();
  },
);
