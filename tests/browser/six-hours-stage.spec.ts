import { CONDITIONS, NEW_INVOCATIONS } from "#data/six-hours/suggestions.data.ts";
import { example } from "#data/six-hours/example.data.ts";
import { BLANK_HERO, USUAL_SWITCHES } from "#rules/six-hours/index.ts";
import { playExample } from "#state/desk/example.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import {
  field,
  inScene,
  proseField,
  reserve,
  resume,
  storySoFar,
  REAL_PHONE,
  taps,
} from "../support/six-hours-stage.ts";
import {
  back,
  button,
  expect,
  expectAccessible,
  KEY,
  press,
  realDice,
  seedDice,
  storedGames,
  test,
  visit,
} from "../support/browser.ts";
import { after, does, frozen, newEvening } from "../support/story.ts";

test.use(REAL_PHONE);
test.beforeEach(({ page }) => seedDice(page));

const overflowOf = (board) => board.evaluate((box) => box.scrollHeight - box.clientHeight);

test("from the story and back, a plain roll takes 4 taps and a full one at most 15", async ({
  page,
}) => {
  await resume(page, inScene());
  expect(await taps(page, "Risk something", "Roll 3 dice", "Place for me", "So be it")).toBe(4);
  await expect(storySoFar(page)).toContainText(/your goal: .*the danger: /);
  await expect(page.getByRole("group", { name: "A spark of ours" })).toContainText("?");

  let taken = await taps(page, "Risk something", "a rumor", "the past");
  taken += await taps(page, "+ because I…", "near my goal", "a quality helps");
  const board = page.getByRole("group", { name: "Prepare the roll" });
  await expect.poll(() => overflowOf(board)).toBe(0);
  await expect(button(page, "Roll 6 dice")).toBeInViewport({ ratio: 1 });
  taken += await taps(page, "Roll 6 dice", /^Reroll the/);
  for (const stake of [/^Goal/, /^First/, /^Second/])
    taken += await taps(page, /^Rolled die/, stake);
  taken += await taps(page, "So be it");
  expect(taken).toBeLessThanOrEqual(15);
  await expect(reserve(page)).toHaveAccessibleName(/^Your reserve: \d \d \d$/);
});

test(
  "the story stays mounted under a roll, out of sight and out of reach",
  { tag: "@slow" },
  async ({ page }) => {
    await resume(page, inScene());
    const board = await storySoFar(page).elementHandle();
    const heading = await storySoFar(page).getByText("Hour one", { exact: true }).elementHandle();
    await taps(page, "Risk something");
    await expect(page.getByRole("group", { name: "Prepare the roll" })).toBeFocused();
    await expect(storySoFar(page)).toHaveCount(0);
    expect(await heading.isVisible()).toBe(false);

    await taps(page, "Roll 3 dice", "Place for me", "So be it");
    await expect(storySoFar(page)).toContainText(/your goal: /);
    expect(await board.evaluate((box) => box === document.activeElement)).toBe(true);
    expect(
      await heading.evaluate((text) => text.checkVisibility({ visibilityProperty: true })),
    ).toBe(true);
  },
);

test("late in a crowded evening the bar keeps its height, and the roll fits a tall screen", async ({
  page,
}) => {
  const written = NEW_INVOCATIONS.slice(2).map((text) => ({ text, used: false }));
  const invocations = [...inScene().game.invocations, ...written];
  const [reserve, rivalReserve] = [Array(19).fill(5), Array(6).fill(4)];
  const conditions = CONDITIONS.slice(0, 4);
  await resume(page, inScene({ invocations, conditions, reserve, rivalReserve }));
  await taps(page, "Risk something", "Got it", written[0].text);
  await press(page.getByRole("checkbox", { name: "Real dice" }));
  await taps(page, /^\d+ more/, "dumb luck", "Back to the roll");
  await expect(button(page, /^\d+ more/)).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Roll 5 dice")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 390, height: 844 });
  await expect
    .poll(() => overflowOf(page.getByRole("group", { name: "Prepare the roll" })))
    .toBe(0);

  const bar = page.locator("[data-part~=stage-bar]");
  await page.setViewportSize({ width: 320, height: 640 });
  expect((await bar.boundingBox()).height).toBeLessThanOrEqual(56);
  const [dice, cast] = [bar.getByRole("img").last(), button(page, "The cast")];
  const { x, width } = await dice.boundingBox();
  expect(x + width).toBeLessThanOrEqual((await cast.boundingBox()).x);
});

test("a guest who is renamed is renamed in the spark's question", async ({ page }) => {
  await resume(page, newEvening());
  await taps(page, "makes a threat", "Change the spark");
  const drawn = await field(page, "Name").inputValue();
  await field(page, "The question").fill(`What does ${drawn} know?`);
  await field(page, "Name").clear();
  await field(page, "Name").pressSequentially("Wat");
  await taps(page, "Keep");
  await expect(storySoFar(page)).toContainText("What does Wat know?");
  await expect(button(page, "Keep")).toHaveCount(0);
  await taps(page, "Undo");
  await expect(button(page, "Keep")).toBeVisible();
  await taps(page, "The cast");
  await expect(page.getByRole("dialog")).not.toContainText("Wat");
});

test("a released save opens on the roll that it was preparing, with where we were", async ({
  page,
}) => {
  const stored = Object.values(JSON.parse(frozen("storage-v1")));
  await resume(page, JSON.parse(stored.find((text) => text.includes("roll.open"))));
  await expect(field(page, "I want to")).toHaveValue("Half a go");
  await taps(page, /spark of ours for “I want to”/, "Bring back “Half a go”");
  await expect(field(page, "I want to")).toHaveValue("Half a go");
  await taps(page, "Back to the story");
  await expect(page.getByRole("note", { name: "Where we were" })).toContainText(
    "Hour one: someone",
  );
});

test("a spark survives a reload, and keeping it can be undone", async ({ page }) => {
  await resume(page, inScene());
  await taps(page, "Spark", "A guest");
  const card = page.getByRole("group", { name: "A spark of ours" });
  const name = await card.locator("b").innerText();
  await expect.poll(async () => (await storedGames(page)).join()).toContain("spark.after");
  await page.reload();
  await taps(page, "Keep", "The cast");
  const guest = page.getByRole("dialog").getByRole("button", { name, exact: true });
  await expect(guest).toBeVisible();
  await taps(page, "Close", "Undo", "The cast");
  await expect(button(page, "You")).toBeVisible();
  await expect(guest).toHaveCount(0);
  await taps(page, "Close");
  await expect(card).toContainText(name);
  await taps(page, "Spark", "Yes or no?", "Ask the die");
  await expect(storySoFar(page)).toContainText(/Yes or no\? (Yes|No)/);
});

test("a double tap on one step does not act on the next", async ({ page }) => {
  await resume(page, inScene({ phase: "event", event: null, hour: 2, owed: ["refresh"] }));
  await button(page, "Let it pass").dblclick();
  await expect(button(page, "Roll the event")).toBeVisible();
});

test("a translated stage still counts", async ({ page }) => {
  const lover = { name: "Teo", pronouns: "he", virtue: "", fault: "", resistance: "" };
  // On its side, the masks stay on screen while the Number changes.
  await page.setViewportSize({ width: 844, height: 340 });
  await resume(page, inScene({ lover: { ...lover, heroResists: false }, rivalActed: true }));
  await page.evaluate(() => {
    const walker = document.createTreeWalker(
      document.querySelector("[data-part~=stage]"),
      NodeFilter.SHOW_TEXT,
    );
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ data }) => data.trim()))
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await taps(page, /^More/, /^Lover/, "You impress him");
  await expect(button(page, /^Teo/)).toHaveText("Teo Lover · 5");
  await taps(page, /^More/, "End the hour", "Let it strike");
  await expect(page.getByRole("heading", { level: 1, name: "Hour two" })).toBeVisible();
});

test("the line being written stays above a phone's keyboard", async ({ page }) => {
  await resume(page, after(inScene(), does.write("A long night. ".repeat(120))));
  await proseField(page).focus();
  await page.keyboard.press("Control+End");
  await page.setViewportSize({ width: 390, height: 360 });
  await page.keyboard.type("\nAnd then");
  const bottomOf = (part) => part.evaluate((element) => element.getBoundingClientRect().bottom);
  await expect
    .poll(async () => (await bottomOf(proseField(page))) - (await bottomOf(storySoFar(page))))
    .toBeLessThanOrEqual(12);
});

test("a new spark follows a long passage, and stays in sight above the keyboard", async ({
  page,
}) => {
  await resume(page, after(inScene(), does.write("A long night. ".repeat(120))));
  await taps(page, "Spark", "A twist");
  const spark = page.getByRole("group", { name: "A spark of ours" });
  await expect(spark).toBeInViewport({ ratio: 1 });
  await expect(storySoFar(page)).toContainText(/(A long night\. ){119}[^]*Our spark/);
  await proseField(page).focus();
  await page.setViewportSize({ width: 390, height: 360 });
  await page.keyboard.type(
    "Nothing at all, which is worse. She turns to Orsini and asks for the next dance.",
  );
  const question = storySoFar(page).locator("[data-part~=question]").last();
  for (const part of [question, proseField(page), button(page, "Risk something")])
    await expect(part).toBeInViewport({ ratio: 0.95 });
});

test("a step is drawn once, with the player's preferences already in it", async ({ page }) => {
  await page.addInitScript((key) => (localStorage[`${key}prefer:real-dice`] = "yes"), KEY);
  await resume(page, inScene());
  const redrawn = await page.evaluateHandle(() => {
    const changes = [];
    const watcher = new MutationObserver((records) => changes.push(...records));
    watcher.observe(document.body, { subtree: true, attributeFilter: ["data-real-dice"] });
    return changes;
  });
  await taps(page, "Risk something");
  await expect(page.getByRole("checkbox", { name: "Real dice" })).toBeChecked();
  expect(await redrawn.evaluate((changes) => changes.length)).toBe(0);
});

test("Back closes the roll and Before the Gift, and stays in the game", async ({ page }) => {
  await resume(
    page,
    inScene({ hour: 6, event: null, rival: { name: "Sev", pronouns: "", isLover: false } }),
  );
  for (const [board, ...names] of [
    ["Prepare the roll", "Risk everything"],
    ["Before the Gift", "The Gift"],
  ]) {
    await taps(page, ...names);
    await expect(page.getByRole("group", { name: board })).toBeVisible();
    await back(page);
    await expect(storySoFar(page)).toBeVisible();
  }
});

test("set-up takes the book's hero, and never the practice table's switches", async ({ page }) => {
  const practice = JSON.parse(frozen("practice-v1-six-hours"));
  const table = practice.value.table;
  table.hero = { ...BLANK_HERO, name: "Isaude" };
  table.switches.giftNeedsFive = true;
  await page.addInitScript(
    ([key, text]) => localStorage.setItem(key, text),
    [`${KEY}practice:six-hours`, JSON.stringify(practice)],
  );
  await visit(page, "six-hours/play/");
  await field(page, "First, what is your goal tonight?").fill("Leave early");
  await taps(page, "Play Isaude");
  await expect.poll(() => storedGames(page)).toHaveLength(1);
  const { game } = JSON.parse((await storedGames(page))[0]);
  expect(game).toMatchObject({ hero: { goal: "Leave early" }, switches: USUAL_SWITCHES });
});

test("a roll that opposes the Rival settles the act, and a nameless Rival gets a name", async ({
  page,
}) => {
  await resume(page, inScene());
  await taps(page, /^More/, /^Rival/, /^embarrasses/, "Oppose it");
  await expect(field(page, "I want to")).toHaveAttribute("placeholder", "stop a humiliation");
  await realDice(page, "6 4 4");
  await taps(page, "Place for me", "So be it", "Let them lie");
  await expect(storySoFar(page)).toContainText("stop a humiliation: yes");
  await expect(storySoFar(page).getByText(/humiliation/)).toHaveCount(1);
  await taps(page, /^More/, /^Rival/);
  await expect(button(page, "Roll for the act")).toBeVisible();
  await taps(page, "Unmask someone", "Reveal a stranger as the Rival");
  await expect(page.getByRole("group", { name: "What happened" })).toContainText(/The Rival[A-Z]/);
});

test(
  "where we were names what is held back and what is still open",
  { tag: "@slow" },
  async ({ page }) => {
    await resume(page, inScene({ heldDangers: ["a witness"], threads: ["Who sent the note?"] }));
    await expect(page.getByRole("note", { name: "Where we were" })).toContainText(
      "Held back: a witness. Still open: Who sent the note? The Rival has yet to act.",
    );
  },
);

test("with nobody chosen, the Lover is a stranger with a name", async ({ page }) => {
  await resume(page, inScene());
  await taps(page, /^More/, /^Lover/, "Meet the Lover", "A stranger is the Lover");
  await expect(storySoFar(page)).toContainText(/The Lover: [A-Z]/);
});

test("a sequel begins from the last page, with the survivors", async ({ page }) => {
  const ended = playExample(sixHours, example).at(-1).save;
  await resume(page, { ...ended, id: "last-year" });
  await taps(page, "Read the story");
  await press(page.getByRole("link", { name: "Another ball, a year on" }));
  const { guests, hero } = ended.game;
  await expect(page.getByRole("region", { name: "Another ball" })).toContainText(guests[0].name);
  await field(page, "What brings you this time?").fill("Be received again");
  await expectAccessible(page);
  await taps(page, "Go to the ball");
  await expect(page.getByRole("group", { name: "The hour begins" })).toContainText(
    new RegExp(`${hero.name}.*Be received again`),
  );
  await taps(page, "The cast");
  await expect(button(page, guests[0].name)).toBeVisible();
  await expect.poll(() => storedGames(page)).toHaveLength(2);
});

test("a long evening opens on its latest passages, and the earlier ones are a tap away", async ({
  page,
}) => {
  const passage = (nth) => [
    does.move({ type: "gain", list: "assets", text: `fan ${nth}` }),
    does.write(`Passage ${nth}.`),
  ];
  const save = after(
    newEvening(),
    does.move({ type: "roll-event", face: 1 }),
    ...Array.from({ length: 30 }, (_, nth) => passage(nth)),
  );
  await resume(page, save);
  const story = storySoFar(page);
  await expect(story).toContainText("Passage 28.");
  await expect(story).not.toContainText("Passage 0.");
  await taps(page, "Earlier in the evening");
  await expect(story).toContainText("Passage 0.");
  await expect(story.getByText("Hour one", { exact: true })).toBeFocused();
});
