// six-hours.spec.ts checks the states that a whole game passes through. This file checks the drawers,
// and runs axe on every state.
import { inScene, resume, REAL_PHONE, taps } from "../support/six-hours-stage.ts";
import {
  expect,
  expectAccessible,
  realDice,
  seedDice,
  test,
  topButton,
} from "../support/browser.ts";
import { expectStageAccessible, setTextSize } from "../support/accessibility.ts";
import { BLANK_GUEST } from "../support/six-hours-player.ts";
import { SIX_HOURS_STATES } from "../support/states/six-hours.ts";

test.use(REAL_PHONE);
test.beforeEach(({ page }) => seedDice(page));

const WITH_CAST = {
  guests: [{ ...BLANK_GUEST, name: "Oriel", station: "who owes everyone", want: "a pardon" }],
  heldDangers: ["a witness"],
  threads: ["Who sent the note?"],
  reserve: [6, 2],
};

/** Presses each button by keyboard, which must never lose the focus, and checks the state they lead to. */
async function open(page, ...names) {
  for (const name of names) {
    await topButton(page, name).press("Enter");
    await expect(page.locator(":focus"), `focus after ${name}`).toHaveCount(1);
  }
  await test.step(names.join(", "), () => expectStageAccessible(page));
}

/** Opens each drawer by its list of buttons, and closes it with Escape. */
async function tour(page, ...paths) {
  for (const names of paths) {
    await open(page, ...names);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(topButton(page, names[0])).toBeFocused();
  }
}

test(
  "the drawers of sparks and threads are accessible, and return the focus",
  { tag: "@slow" },
  async ({ page }) => {
    await resume(page, inScene(WITH_CAST));
    await expect(page.getByRole("note", { name: "Where we were" })).toBeInViewport({ ratio: 1 });
    await expectStageAccessible(page);
    await tour(
      page,
      ["Spark"],
      ["Spark", "Yes or no?"],
      ["Spark", "A place and a motif", "Roll both"],
      ["Spark", "A question to leave open"],
      [/^More/],
      [/^More/, "Held back: a witness"],
      [/^More/, "Who sent the note?"],
    );
  },
);

test(
  "the drawers of the cast and the menu are accessible, and return the focus",
  { tag: "@slow" },
  async ({ page }) => {
    await resume(page, inScene(WITH_CAST));
    await tour(
      page,
      ["The cast"],
      ["The cast", "You"],
      ["The cast", "You", /^What are you hiding/],
      [/^More/, /^Lover/],
      ["The cast", "Oriel"],
      ["The cast", "the Rival?"],
      ["Menu"],
      ["Menu", "Correct by hand"],
    );
    await open(page, "The cast", "Oriel", "Oriel acts", "Roll for the act");
    await open(page, "Roll for who benefits");
  },
);

test(
  "the drawers of a roll and the wide stage are accessible",
  { tag: "@slow" },
  async ({ page }) => {
    await resume(page, inScene(WITH_CAST));
    await taps(page, "Risk something");
    await tour(page, [/^And/], ["+ because I…"]);
    await taps(page, "Roll 3 dice");
    await tour(page, ["Swap a die"], ["Let a danger partly happen"]);
    await page.setViewportSize({ width: 1280, height: 800 });
    await expect(page.getByRole("region", { name: "Cast and threads" })).toContainText("Oriel");
    await expectAccessible(page);
  },
);

for (const { name, save, taps: names } of SIX_HOURS_STATES)
  test(`axe passes ${name}, reached by keyboard`, { tag: "@slow" }, async ({ page }) => {
    await resume(page, save);
    for (const start of names) {
      const label = new RegExp(`^${start.replace(/[+?]/g, "\\$&")}`, "i");
      const summary = page.locator("dialog[open] summary").filter({ hasText: label });
      await topButton(page, label).or(summary).first().press("Enter");
      await expect(page.locator(":focus-visible"), `focus after ${start}`).toBeInViewport();
    }
    await expectAccessible(page);
  });

test("with doubled text, each step opens at its top", async ({ page }) => {
  await resume(page, inScene({ phase: "event", event: null, hour: 2, owed: ["refresh"] }));
  await setTextSize(page, "200%");
  await taps(page, "Let it pass");
  await expect(page.getByText("The clock strikes eight")).toBeInViewport({ ratio: 1 });
  await realDice(page, "5");
  await expect(page.getByText("Not for the first time")).toBeInViewport({ ratio: 1 });
  await taps(page, "Take it again");
  await expect(page.getByText("Someone makes a threat", { exact: true })).toBeInViewport();
});
