import {
  button,
  byKeyboard,
  downloaded,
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
import { printed } from "../support/pdf.ts";

const step = (page) => page.locator(".step h2");
const status = (page) => page.getByRole("region", { name: "The evening so far" });

test.describe("on a phone", () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

  test("a whole game is played with real dice, and leaves a story", async ({ page }) => {
    test.slow();
    const look = async () => {
      await expect(status(page)).toBeInViewport();
      await expectNoSidewaysScroll(page);
      await page.evaluate(() => scrollTo(0, 0));
      await expectAccessible(page);
    };
    await visit(page, "six-hours/play/");
    await page.getByLabel("Your name").fill("<i>Ada</i>");
    await page.getByLabel("Your pronouns").fill("she");
    await pick(page, "Quality", "Bold");
    await page.getByLabel("Your goal").fill("Steal the ledger");
    await tap(page, "Enter the ball");
    await look();
    await realDice(page, "6");
    await page
      .getByLabel("Write what happens")
      .fill("# A *masked* [waltz](x) <script>alert(1)</script>");
    await tap(page, "End the hour");
    await expect(page.getByRole("alert")).toContainText("must act before");
    await page.getByRole("alert").getByRole("link").click();
    await expect(page.getByRole("dialog")).toContainText("puts you in a bad position");
    await expectAccessible(page);
    await tap(page, "Back to the game", "Meet the Lover");
    await page.getByLabel("The Lover's name").fill("Teo");
    await page.getByLabel("The Lover's pronouns").fill("he");
    await tap(page, "This is the Lover", "Teo's Number", "You impress him", "Make a roll");

    await page.getByLabel("Goal", { exact: true }).fill("Spoil the trap");
    await page.getByLabel("First danger").fill("A witness");
    await pick(page, "Helped by", "Bold");
    await unfold(page, "Extra dice");
    await page.getByLabel("a lasting injury").check();
    await page.getByLabel("The injury or condition you").fill("a cut hand");
    await page.getByLabel("thwarting").check();
    await look();
    await realDice(page, "6 5 2 1");
    await realDice(page, "4");
    await tap(page, "Rolled die 5", /^Goal/, "Rolled die 2", /^First/, "Rolled die 4", /^Second/);
    await page.getByLabel("Hold back the first danger").check();
    await look();
    await tap(page, "Settle the roll");
    await look();
    await realDice(page, "1");
    await look();
    await tap(page, /^Restore/);

    for (const hour of [1, 2, 3, 4, 5]) {
      if (hour > 1) {
        await tap(page, "Let it pass");
        await realDice(page, hour === 2 ? "6" : `${hour}`);
        if (hour === 2) await tap(page, /requests a dance/);
      }
      await tap(page, "Bank a progress die");
      if (hour === 4) await pick(page, "Because you", "lover's power");
      await realDice(page, "6");
      if (hour === 4) {
        await page.getByLabel("It is Teo").check();
        await realDice(page, "2");
      }
      await tap(page, hour < 4 ? "The Rival acts" : "Teo acts");
      await pick(page, "The act", "embarrasses");
      await tap(page, hour % 2 ? "It is stopped" : "It succeeds");
      if (hour % 2) await tap(page, "End the hour");
      else await realDice(page, "5");
    }
    await expect(status(page)).toContainText(/Midnight.*Number5Gift now3 of 7, Rival beatable/);
    await tap(page, "Sheet");
    await page.getByRole("textbox", { name: "What are you hiding?" }).fill("I wrote the ledger.");
    await tap(page, "Answer: What are you hiding?");
    await look();
    await tap(page, "Correct");
    await page.getByLabel("It should say").fill("6 6 6 6 6 6 4");
    await tap(page, "Correct it");
    await look();
    await tap(
      page,
      "Now",
      "Open the Gift",
      /^Teo's scheme/,
      /^Your life/,
      /^Your goal/,
      /^Teo's life/,
    );
    await look();
    await tap(page, "Let it end so", "Read the story");

    const story = page.getByRole("article");
    await expect(story.getByRole("heading", { level: 3 })).toHaveText([
      "Hour one",
      "Hour two",
      "Hour three",
      "Hour four",
      "Hour five",
      "Midnight",
      "The Gift",
    ]);
    await expect(story).toContainText(
      /strikes: A witness[^]*<i>Ada<\/i> lives to see the dawn, and her goal is achieved[^]*he chooses his own scheme[^]*You win/,
    );
    await expect(story).toContainText("Corrected by hand");
    await expect(story.locator("i, script, a")).toHaveCount(0);
    await page.getByLabel("Show the mechanics").uncheck();
    await expect(story).not.toContainText("Corrected by hand");
    await page.getByLabel("Edit my prose").check();
    await tap(page, "Write here");
    await expect(page.getByLabel("Your passage").first()).toBeFocused();
    await page.keyboard.type("It began with rain.");
    await expectAccessible(page);
    expect(await downloaded(page, "Export Markdown")).toMatch(
      /Steal the ledger\.\n\nIt began with rain\.[^]*\\# A \\\*masked\\\* \\\[waltz\\\]\(x\) \\<script\\>/,
    );
    const paper = (await printed(page, "A4")).map(({ text }) => text).join(" ");
    expect(paper).toMatch(/It began with rain.*<script>alert\(1\)<\/script>.*You win/);
    expect(paper).not.toMatch(/Undo|Export|Your passage/);
  });
});

test("a whole game is played by keyboard alone, with the site's dice", async ({ page }) => {
  const press = async (...names) => {
    for (const name of names) {
      await byKeyboard(page, button(page, name));
      expect(
        await page.evaluate(() => document.activeElement.tagName),
        `focus after ${name}`,
      ).not.toBe("BODY");
    }
  };
  await visit(page, "six-hours/play/");
  await byKeyboard(page, button(page, /^Surprise me/));
  await expect(step(page)).toBeFocused();
  for (let hour = 1; hour <= 5; hour++) {
    if (hour > 1) await press(/^Restore/);
    await press("Roll the event");
    if ((await step(page).innerText()) === "The hour begins") await press(/again/);
    await byKeyboard(page, page.getByLabel("Write what happens"), "", `Hour ${hour} was long.`);
    await press("Make a roll");
    await byKeyboard(page, page.locator("summary", { hasText: "Extra dice" }));
    await byKeyboard(page, page.getByLabel("sheer dumb luck"), "Space");
    await press(
      "Roll 4 dice",
      "Place for me",
      "Settle the roll",
      "The Rival acts",
      "Roll for The act",
      "It succeeds",
      /^End the hour/,
    );
  }
  await byKeyboard(page, page.getByLabel("Their name"), "", "Sev");
  await press(
    "Reveal them as the Rival",
    "Open the Gift",
    /^Your life/,
    "Let it end so",
    "Read the story",
  );
  await expect(page.getByRole("article")).toContainText(
    /Hour 1 was long[^]*Hour 5 was long[^]*the Rival is Sev[^]*(You win|you lose)/,
  );
});
