import {
  field,
  proseField,
  reserve,
  storySoFar,
  REAL_PHONE,
  taps,
} from "../support/six-hours-stage.ts";
import {
  button,
  byKeyboard,
  expect,
  expectAccessible,
  press,
  realDice,
  seedDice,
  test,
  visit,
} from "../support/browser.ts";
import { expectStageAccessible } from "../support/accessibility.ts";

test.beforeEach(({ page }) => seedDice(page));

/** Plays to the story with real dice, and calls `check` at each different state of the stage. */
async function playWholeGame(page, check) {
  // On its side, a phone shows the masks beside the story.
  const castButton = page.viewportSize().height < 400 ? [] : ["The cast"];
  async function reach(...names) {
    await taps(page, ...names);
    await test.step(names.join(", "), check);
  }
  await visit(page, "six-hours/play/");
  await field(page, "Your name").fill("<i>Ada</i>");
  await taps(page, "she/her", "Bold", "Enter the ball");
  await expect(page.getByRole("alert")).toContainText("Write your goal");
  await page.getByRole("textbox", { name: "Your goal" }).fill("Steal the ledger");
  await taps(page, "Enter the ball");
  await expect(page.getByRole("note")).toContainText("Each hour opens with an event");
  await expect(page.getByRole("note")).toBeInViewport({ ratio: 1 });
  await check();
  await realDice(page, "6");
  await taps(page, "Change the spark");
  await field(page, "Name").fill("Teo");
  await field(page, "Pronouns").fill("he");
  await check();
  await proseField(page).fill("A *masked* waltz <script>alert(1)</script>");
  await check();
  await reach(...castButton, "Teo", "Is this the Lover?");
  await reach("This is the Lover", /^More/, /^Lover/);
  await reach("You impress him", /^More/, "End the hour");
  await expect(page.getByRole("dialog")).toContainText("must act before");
  await press(page.getByRole("dialog").getByRole("link"));
  await expect(page.getByRole("dialog").last()).toBeVisible();
  await expect(page.getByText("puts you in a bad position")).toBeVisible();
  await page.keyboard.press("Escape");
  await taps(page, "Close", "Risk something", "Bold helps", "an injury", "thwarts the Rival");
  await taps(page, /^And/, /^a device/);

  await field(page, "I want to").fill("spoil the trap");
  await field(page, "But").fill("a witness");
  await check();
  await realDice(page, "6 5 2 1");
  await expect(button(page, "Reroll the 1")).toBeVisible();
  await check();
  await realDice(page, "4");
  await taps(page, "Rolled die 2");
  await expect(button(page, /^Goal/)).toContainText(/spoil the trap.*With the 2: that way is shut/);
  await taps(page, /^First/, "Rolled die 5", /^Goal/, "Rolled die 4", /^Second/, /^Hold for later/);
  await check();
  await reach("So be it");
  await expect(button(page, "Reroll the 4")).toBeVisible();
  await realDice(page, "1");
  await check();
  await taps(page, "Restore an injury");
  await reach(/^More/);
  await expect(button(page, "Held back: a witness")).toBeInViewport();

  await reach(/^Bank/);
  await realDice(page, "6");
  await reach(/^More/, /^Rival/, /^embarrasses/);
  await taps(page, "It is stopped", /^More/, "End the hour");
  await reach("Let it strike");
  await reach("Let it pass");
  await realDice(page, "6");
  await check();
  await reach("Take it again");
  await taps(page, "knows you");

  for (const hour of [2, 3, 4, 5]) {
    if (hour > 2) {
      await taps(page, "Let it pass");
      await realDice(page, `${hour}`);
    }
    await taps(page, /^More/, /^Bank/, ...(hour === 4 ? ["enter a lover's power"] : []));
    await realDice(page, "6");
    if (hour === 4) {
      await check();
      await taps(page, "Teo");
      await realDice(page, "2");
      await expect(page.getByRole("group", { name: "What happened" })).toContainText(/Teo.*hurt/);
      await check();
      await taps(page, "Go on");
    }
    await taps(page, /^More/, /^Rival/, /^embarrasses/, hour % 2 ? "It is stopped" : "It succeeds");
    await taps(page, /^More/, "End the hour");
    if (hour === 2) await check();
    if (hour % 2) await taps(page, "Let it strike");
    else await realDice(page, "5");
  }
  await expect(reserve(page)).toHaveAccessibleName("Your reserve: 6 6 6 6 6 6");
  await check();
  await reach("Go on");
  await expect(storySoFar(page)).toContainText("Teo takes off his mask");
  await taps(page, "The Gift");
  await field(page, "What the Gift is").fill("A second ledger.");
  await expect(button(page, "a witness")).toBeVisible();
  await field(page, "What is Teo's scheme?").fill("Sell the ledger");
  await field(page, "What are you hiding?").fill("I wrote it.");
  await check();
  await taps(page, "Open the Gift", /in his scheme Sell the ledger/, /Ada.* dies/, /her goal/);
  await taps(page, /^Teo dies/);
  await expect(page.getByRole("alert")).toContainText("No die of 4 or more is left");
  await check();
  await expect(page.getByText("Teo", { exact: true }).and(page.locator("p"))).toHaveCount(1);
  await reach("Let it end so");
  await field(page, "What becomes of Teo").fill("Buried at sea.");
  await taps(page, "Read the story");

  const story = page.getByRole("article");
  await expect(story).toContainText(
    /masked waltz <script>[^]*I wrote it[^]*Danger struck at last a witness[^]*<i>Ada<\/i> ?Lives · Goal won[^]*Chooses the scheme/,
  );
  await expect(story).toContainText(
    /What is the Gift[^]*A second ledger[^]*Sell the ledger[^]*I wrote it[^]*Buried at sea/,
  );
  await expect(story).not.toContainText(/you win/i);
  await expect(story.locator("script")).toHaveCount(0);
  await check();
}

async function expectMainButtonInSight(page) {
  const top = page.locator("dialog[open], body:not(:has(dialog[open])) [data-part~=dock]").last();
  for (const main of await top.locator(".primary").all())
    await expect(main).toBeInViewport({ ratio: 0.99 });
}

test.describe("on a phone", () => {
  test.use(REAL_PHONE);

  test("a whole game is played with real dice on a small phone, and leaves a story", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await playWholeGame(page, () => expectMainButtonInSight(page));
  });

  test("a whole game is played with the phone on its side", { tag: "@slow" }, async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 340 });
    await playWholeGame(page, () => expectMainButtonInSight(page));
  });

  test("every state of a whole game is accessible", { tag: "@slow" }, ({ page }) =>
    playWholeGame(page, () => expectStageAccessible(page)),
  );
});

test("a whole game is played by keyboard alone, with the site's dice", async ({ page }) => {
  const enter = async (...names) => {
    for (const name of names) {
      await byKeyboard(page, button(page, name));
      await expect(page.locator(":focus-visible"), `focus after ${name}`).toBeInViewport();
    }
  };
  /** Presses a control that only some rolls bring up. Any other roll leads straight to the story. */
  const ifOffered = async (control) => {
    await expect(control.or(storySoFar(page)).first()).toBeVisible();
    if (await control.isVisible()) await byKeyboard(page, control);
    await expect(page.locator(":focus")).toHaveCount(1);
  };
  await visit(page, "six-hours/play/");
  await enter(/^Surprise me/);
  for (let hour = 1; hour <= 5; hour++) {
    if (hour > 1) await enter(hour === 2 ? "Restore dumb luck" : "Let it pass");
    await enter("Roll the event");
    await ifOffered(
      page.getByRole("group", { name: "Someone" }).locator("button:not(:has(s))").first(),
    );
    await expect(proseField(page)).toBeFocused();
    await page.keyboard.type(`Hour ${hour} was long.`);
    if (hour === 1) {
      await page.keyboard.press("Control+Enter");
      await enter("dumb luck", "Roll 4 dice", "Place for me", "So be it");
      await ifOffered(button(page, "Let it pass"));
    }
    await enter(
      /^More/,
      /^Rival/,
      "Roll for the act",
      "It succeeds",
      /^More/,
      "End the hour",
      /let it strike/,
    );
  }
  await enter("Go on");
  await byKeyboard(page, field(page, "Their name"), "", "Sev");
  await expectAccessible(page);
  await enter("Reveal Sev as the Rival", /^More/, "To the Gift", "Open the Gift");
  await enter("Let it end so", "Read the story");
  await expect(page.getByRole("article")).toContainText(
    /Hour 1 was long[^]*Hour 5 was long[^]*Sev[^]*Unmasked as the Rival[^]*The Rival wins/,
  );
});
