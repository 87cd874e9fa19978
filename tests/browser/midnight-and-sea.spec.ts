import {
  button,
  expect,
  PHONE,
  press,
  realDice,
  seedDice,
  tap,
  test,
  visit,
} from "../support/browser.ts";
import { seedGames } from "../support/shelf.ts";
import { after, does, newVoyage } from "../support/story.ts";
import {
  board,
  BY_KEYBOARD,
  BY_TOUCH,
  expectStep,
  kitty,
  outOfSight,
  sitDown,
  TABLET,
  winOut,
  writeDown,
} from "../support/table.ts";
import { everyStep } from "../support/table-steps.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => seedDice(page));

async function open(page, save) {
  await page.goto(`midnight-and-sea/play/?game=${save.id}`);
  await board(page).waitFor();
}

async function seedAndOpen(page, save) {
  await seedGames(page, [save]);
  await open(page, save);
}

/** Counts the clicks that the page really receives. */
async function countTaps(page) {
  await page.addInitScript(() => {
    window.taps = 0;
    addEventListener("click", ({ isTrusted }) => isTrusted && window.taps++, true);
  });
  return () => page.evaluate(() => [window.taps, (window.taps = 0)][0]);
}

test("a host sits four down in 8 taps with every ritual, meets each in one, and a success takes 7", async ({
  page,
}) => {
  const taps = await countTaps(page);
  await visit(page, "midnight-and-sea/play/");
  await tap(
    page,
    "4 players",
    /^Read this aloud/,
    "We have heard it",
    /^Adult themes/,
    "We are agreed",
  );
  await tap(page, /^Tell your dreams/, "Marrow", "Begin in Midnight");
  await expectStep(page, "Meet Wren");
  expect(await taps()).toBe(8);
  await tap(page, "Next: Osei", "Next: Marrow", "Next: Juno", "Set the first scene");
  await expectStep(page, "Juno, frame a situation");
  expect(await taps()).toBe(4);
  await expect(page.getByRole("note")).toContainText("Juno:");

  // Real dice would cost taps of their own, so the site's dice are loaded: every one is a 6.
  await page.evaluate(() => (crypto.getRandomValues = (numbers) => numbers.fill(5)));
  await tap(page, "The scene is set", /is scared/, /^Stake 3/, "Roll 2 dice");
  await expect(board(page)).toContainText("A 6 beats 3.");
  await tap(page, "Take them", /^Grant /, "Go on");
  await expectStep(page, "Marrow, frame a situation");
  expect(await taps()).toBe(7);
  await expect(kitty(page)).toHaveText("Kitty 29");
});

test("two players play a whole game, with a burn, a retry, a slip and an unburning", async ({
  page,
}) => {
  await sitDown(page, 2);
  await tap(page, "The scene is set", /is scared/, /^Stake 4/);
  await expect(page.getByText("70.4% to resolve")).toBeVisible();
  await realDice(page, "4 4 1");
  await tap(page, "Related Action", /^I impose my will/);
  await page.getByRole("textbox", { name: "I impose my will by" }).fill("RUNS for the rooftops");
  await tap(page, "Write it in");
  await expect(page.getByRole("alert")).toContainText("has burned");
  await page.getByRole("textbox", { name: "I impose my will by" }).fill("walking on the sky");
  await tap(page, "Write it in");
  await expect(page.getByText("“walking on the sky” takes root at SEA.")).toBeVisible();
  await tap(page, /breaks something dear/, "Convert sells a secret", /^I improve/);

  await tap(page, "Write it down");
  const hint = page.getByRole("dialog").getByRole("status");
  await page.getByLabel("What happens").fill("“I will not,” she says.");
  await expect(hint).toBeEmpty();
  await page.getByLabel("What happens").fill("“I will not,” she says, and I throw it.");
  await expect(hint).toContainText("Did “I” mean Wren?");
  await tap(page, "Back to the table", "Slip!", /^SEA pool/);
  await expect(board(page)).toContainText("A slip! Wren sinks into the SEA");
  await expect(kitty(page)).toHaveText("Kitty 16");
  await tap(page, "Undo");
  await expect(board(page)).not.toContainText("sinks into the SEA");
  await tap(page, "Redo", "Go on");

  await tap(page, "The scene is set", /is angry/, /^Stake 2/);
  await realDice(page, "6 6 6");
  await tap(page, "Take them", "Unburn runs for the rooftops", /is scared/, "Go on");
  await expect(page.locator("[data-part~=stage]")).toHaveAttribute("data-world", "sea");
  await tap(page, "Spend dice", /walking on the sky 1 die/, "Close");
  await tap(page, "Cross over", /walking on the sky 2 dice/, "Go on");
  await expect(page.locator("[data-part~=stage]")).toHaveAttribute("data-world", "midnight");
  await expectStep(page, "Osei, resume the suspended situation");
  await winOut(page);
  await tap(page, "Read the story");
  await expect(page.getByRole("article")).toContainText(
    /Taken up again[^]*So ends Wren[^]*So ends Osei/,
  );
  await expect(page.getByRole("article")).toContainText("kitty is empty");
});

test("a table turns on Helping and Audience, is warned of a useless helper, and awards on one screen", async ({
  page,
}) => {
  await sitDown(page, 5);
  await tap(page, "Menu", /^Optional rules/, "Helping", "Audience");
  await press(button(page.getByRole("dialog"), "Waif"));
  await tap(page, "Close", /^Who:/);
  await expect(button(page, "Priest")).toBeVisible();
  await expect(button(page, "Waif")).toBeHidden();
  await tap(page, "Close");
  await tap(page, "The scene is set", /is scared/, /^Stake 5/, /^Bring in a helper/);
  await tap(page, "Marrow", "Marrow pays", /^a Liability/);
  await expect(page.getByRole("dialog")).toContainText("already 5: this would add nothing");
  await tap(page, /^an Asset/, "Bring them in");
  await realDice(page, "6 2 2 2 2");
  await tap(page, /^SEA: 1 die/, "Take them");
  await expectStep(page, "Marrow, divide your winnings");
  await tap(page, "Take them", /^Grant/, "Go on", "Juno gives Osei a die", "Tick gives Wren a die");
  await tap(page, /^Wren takes dice into the Midnight pool/, "Give 2 dice");
  await expect(kitty(page)).toHaveText("Kitty 33");
  await expect(button(page, /Wren.*in Midnight/)).toHaveAccessibleName(
    /Midnight pool 9 .*SEA pool 7/,
  );
});

test(
  "two to eight seats fit a tablet, a laptop and a phone",
  { tag: "@slow" },
  async ({ page }) => {
    const saves = [2, 3, 4, 5, 6, 7, 8].map((seats) => ({
      ...newVoyage(seats),
      id: `seats${seats}`,
    }));
    await seedGames(page, saves);
    for (const save of saves) {
      await open(page, save);
      await expect(page.locator("[data-part~=seat-button]")).toHaveCount(save.game.players.length);
      for (const size of [
        TABLET.viewport,
        { width: 1280, height: 640 },
        { width: 768, height: 1024 },
        PHONE.viewport,
        { width: 375, height: 553 },
        { width: 844, height: 340 },
      ]) {
        await page.setViewportSize(size);
        await expect.poll(() => outOfSight(page), `${save.id} at ${size.width} px`).toEqual([]);
      }
    }
  },
);

test("every step of eight seats fits one screen, and opens from a released save", async ({
  page,
}) => {
  const steps = everyStep(8);
  const released = steps.map(({ save }) => {
    const { rolled, ...situation } = save.game.situation;
    return rolled && { ...save, id: `old${save.id}`, game: { ...save.game, situation } };
  });
  await seedGames(page, [steps.at(-1).save, ...released.filter(Boolean)]);
  await open(page, steps.at(-1).save);
  for (const { step } of steps.toReversed()) {
    await expectStep(page, step);
    for (const { viewport } of [TABLET, PHONE]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => outOfSight(page), `${step}, at ${viewport.width} px`).toEqual([]);
    }
    await tap(page, "Undo");
  }
  for (const [at, save] of released.entries()) {
    if (!save) continue;
    await open(page, save);
    await expectStep(page, steps[at].step);
  }
});

test(
  "a whole game is set up and played by keyboard, and the focus stays in sight",
  { tag: "@slow" },
  async ({ page }) => {
    await visit(page, "midnight-and-sea/play/");
    for (const name of ["3 players", "Audience", /^A shorter night/, "Begin in Midnight"])
      await BY_KEYBOARD.press(page, button(page, name));
    await winOut(page, BY_KEYBOARD);
    await BY_KEYBOARD.press(page, button(page, "Read the story"));
    await expect(page.getByRole("article")).toContainText("So ends Marrow.");
  },
);

test("on a wide screen, one player writes while the table plays on", async ({ page }) => {
  await sitDown(page, 2);
  await tap(page, "Write it down");
  await page.keyboard.type("The bridge is out.");
  await tap(page, "The scene is set", /is scared/);
  const how = await board(page).locator("[data-part~=question]").innerText();
  await page.getByLabel(`What happens · ${how}`).fill("She jumps");
  await tap(page, /^Stake 2/);
  await expectStep(page, "Wren, roll");
  await page.getByRole("textbox").press("End");
  await page.keyboard.type(" for it.");
  await page.keyboard.press("Escape");
  await expect(board(page)).toBeFocused();
  await tap(page, "Menu", "Read the story");
  await expect(page.getByRole("article")).toContainText(/bridge is out\.[^]*She jumps for it\./);
});

test.describe("on a phone that is passed round", () => {
  test.use(PHONE);

  test("nothing half-typed or left open passes to the next player", async ({ page }) => {
    const halfTyped = { "buy.name": "hiding the k", "buy.open": "true", "slip.open": "true" };
    await seedAndOpen(page, after(newVoyage(), does.type(halfTyped)));
    await expect(page.getByRole("dialog")).toBeHidden();
    await tap(page, "More", "Spend dice", /is hungry/);
    await expect(page.getByRole("textbox")).toHaveValue("hiding the k");
    await page.keyboard.press("Escape");
    await tap(page.getByRole("dialog"), "Osei", /is hungry/);
    await expect(page.getByRole("textbox")).toHaveValue("");
  });

  test("a double tap is one move, and a written epilogue cannot go untold", async ({ page }) => {
    await seedAndOpen(page, everyStep(3).at(-1).save);
    await writeDown(page, "She sleeps.");
    await expect(button(page, "Leave it untold")).toBeHidden();
    await button(page, "It is told").dblclick();
    await expectStep(page, "Osei, tell your epilogue");
    await tap(page, "Write it down");
    await expect(page.getByRole("textbox")).toHaveValue("");
  });

  test("a translated page keeps counting", async ({ page }) => {
    await seedAndOpen(page, everyStep(3)[2].save);
    await page.locator("[data-part~=stage]").evaluate((stage) => {
      const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    });
    await tap(page, /^Stake 3/);
    await expect(kitty(page)).toHaveText("Kitty 21");
    await tap(page, "Slip!", /^SEA pool/, "Go on");
    await expect(
      page.getByRole("heading", { level: 1, name: "Marrow, in Midnight" }),
    ).toBeVisible();
    await tap(page, "The seats");
    await expect(button(page, /Navigator/)).toHaveAccessibleName(/Wren at SEA/);
  });

  test("long names fit 320 px, and the screen takes a wake lock", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.wakeLock.request = async () => ((window.wakeLocked = true), { release() {} });
    });
    await page.setViewportSize({ width: 320, height: 640 });
    const long = does.correct("Seat 1: Wren", "Player's name", "W".repeat(60));
    await seedAndOpen(page, after(everyStep(8)[1].save, long));
    for (const name of [/is scared/, /^Stake 1/, /^Roll/]) {
      await tap(page, name);
      expect(await board(page).evaluate((box) => box.scrollWidth)).toBeLessThanOrEqual(320);
      expect(await page.locator("[data-part~=stage]").evaluate((box) => box.scrollWidth)).toBe(320);
    }
    await expect.poll(() => page.evaluate(() => window.wakeLocked)).toBe(true);
  });

  test("a wake lock that was refused is asked for again on a tap", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.wakeLock.request = async () => {
        if (!window.allowed) throw new DOMException("No gesture", "NotAllowedError");
        window.locks = (window.locks ?? 0) + 1;
        return { release() {} };
      };
    });
    await seedAndOpen(page, newVoyage());
    await page.evaluate(() => (window.allowed = true));
    await tap(page, "The scene is set");
    expect(await page.evaluate(() => window.locks)).toBe(1);
  });

  test("typed words wait after a suggestion and after a crossing", async ({ page }) => {
    await seedAndOpen(page, newVoyage());
    await tap(page, "More", "Spend dice", /is hungry/);
    await page.getByRole("textbox").fill("eats the evidence");
    await press(page.getByRole("group", { name: "Our suggestions" }).getByRole("button").first());
    await tap(page, "Bring back “eats the evidence”");
    await expect(page.getByRole("textbox")).toHaveValue("eats the evidence");
    await page.reload();

    await writeDown(page, "The Dog has the Docs.");
    await tap(page, "More", "Cross over", /is scared/, "Go on");
    await tap(page, "Bring back “The Dog has the Docs.”", "Write it down");
    await expect(page.getByRole("textbox")).toHaveValue("The Dog has the Docs.");
  });
});

for (const viewport of [
  { width: 375, height: 553 },
  { width: 844, height: 340 },
])
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("a situation takes 7 taps, and a whole game can be played by touch", async ({ page }) => {
      const taps = await countTaps(page);
      await sitDown(page, 2);
      expect(await taps()).toBe(3);
      await page.evaluate(() => (crypto.getRandomValues = (numbers) => numbers.fill(5)));
      await tap(page, "The scene is set", /is scared/, /^Stake 3/, /^Roll/);
      await tap(page, "Take them", /^Grant /, "Go on");
      await expectStep(page, "Wren, frame a situation");
      expect(await taps()).toBe(7);
      await winOut(page, BY_TOUCH);
    });
  });
