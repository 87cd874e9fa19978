// The steps of an evening are looked at in six-hours.spec.ts, as it plays them. These are the rest.
import { control, inScene, resume, seedDice, TALL_PHONE, taps } from "../support/ball.ts";
import { expect, expectAccessible, realDice, test } from "../support/browser.ts";
import { expectFitForAll, setTextSize } from "../support/looks.ts";
import { BLANK_GUEST } from "../support/six-hours-player.ts";

test.use(TALL_PHONE);
test.beforeEach(({ page }) => seedDice(page));

const PEOPLED = {
  guests: [{ ...BLANK_GUEST, name: "Oriel", station: "who owes everyone", want: "a pardon" }],
  heldDangers: ["a witness"],
  threads: ["Who sent the note?"],
  reserve: [6, 2],
};

/** Presses each button by keyboard, which must never lose the focus, and looks at where they lead. */
async function open(page, ...names) {
  for (const name of names) {
    await control(page, name).press("Enter");
    await expect(page.locator(":focus"), `focus after ${name}`).toHaveCount(1);
  }
  await test.step(names.join(", "), () => expectFitForAll(page));
}

async function tour(page, ...ways) {
  for (const way of ways) {
    await open(page, ...way);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(control(page, way[0])).toBeFocused();
  }
}

test(
  "the drawers of sparks and threads suit every player, and hand the focus back",
  { tag: "@slow" },
  async ({ page }) => {
    await resume(page, inScene(PEOPLED));
    await expect(page.getByRole("note", { name: "Where we were" })).toBeInViewport({ ratio: 1 });
    await expectFitForAll(page);
    await tour(
      page,
      ["Spark"],
      ["Spark", "Yes or no?"],
      ["Spark", "A place and a motif", "Roll both"],
      ["Spark", "A question to leave open"],
      ["Held back: a witness"],
      ["Who sent the note?"],
    );
  },
);

test("so do those of the cast and the menu", { tag: "@slow" }, async ({ page }) => {
  await resume(page, inScene(PEOPLED));
  await tour(
    page,
    ["You"],
    ["You", /^What are you hiding/],
    ["Lover"],
    ["Oriel"],
    ["the Rival?"],
    ["Menu"],
    ["Menu", "Correct by hand"],
  );
  await open(page, "Oriel", "Oriel acts", "Roll for the act");
  await open(page, "Roll for who benefits");
});

test("so do those of a roll, and the wide stage", { tag: "@slow" }, async ({ page }) => {
  await resume(page, inScene(PEOPLED));
  await taps(page, "Risk something");
  await tour(page, [/^And/], ["+ because I…"]);
  await taps(page, "Roll 3 dice");
  await tour(page, ["Swap a die"], ["A danger in degrees"]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.getByRole("region", { name: "Cast and threads" })).toContainText("Oriel");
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
