import {
  button,
  byKeyboard,
  expect,
  expectAccessible,
  hydrated,
  press,
  seedDice,
  test,
  visit,
} from "../support/browser.ts";

const SCREEN = { width: 360, height: 640 };
test.use({ viewport: SCREEN, hasTouch: true });

/** For each section: what its demo opens on, what the first tap shows, and the taps that reach its edge case. */
const CHAPTERS = {
  rolling: {
    assigning: {
      opens: /She pockets it.*She feels nothing/,
      first: [/the key/, /It is yours.*She feels the tug/],
      edge: [[/the key/, /control of the dance/], /only frays.*holds a 4/],
    },
    "goal-die": {
      opens: /Open, but on the chain/,
      first: ["Give the goal a 5", /It swings wide/],
      edge: [["Give the goal a 2"], /Barred for good/],
    },
    "danger-die": {
      opens: /On a 3.*Plainly, he bays; in degrees, he opens one eye/,
      first: [/^Turn over/, /On a 4.*Plainly, he sleeps on; in degrees, he opens one eye/],
      edge: [[/^Turn over/], /On a 5 he sleeps on, whichever/],
    },
    "hinder-and-help": {
      opens: /Greedy rerolls the 6 and gets a 1, which stands/,
      first: ["Dashing helps", /Dashing rerolls the 1 and gets a 2, which stands/],
      edge: [["Greedy hinders"], /Dashing rerolls the 3 and gets a 2, so the 3 stays/],
    },
  },
  "extra-dice": {
    invocations: {
      opens: /He stands aside/,
      first: ["an injury", /4 dice to roll/],
      edge: [["Roll 4 dice", /^an injury/], /already checked off/],
    },
    reserve: {
      opens: /It stays a 2.*too low/,
      first: ["Keep the 6", /It stays a 6.*earns an Invocation/],
      edge: [["Keep the 4"], /It stays a 4.*could save a life/],
    },
    swap: {
      opens: /a broken wrist.*The 6 is still yours/,
      first: ["Swap the 1", /only a graze.*The 1 takes its place/],
      edge: [["With an extra die", "Swap the 1"], /extra dice allows no swap/],
    },
  },
  hours: {
    repeats: {
      opens: /Someone whispers in your ear.*3 crosses/,
      first: ["Once more", /Someone requests a dance.*“whispers in your ear” goes.*3 crosses/],
      edge: [[/^makes a threat/], /Cross off an event that is still open/],
    },
  },
  lover: {
    number: {
      opens: /Her Number is 7.*no die can reach/,
      first: ["Impress her", /Her Number is 6.*on 1 of/],
      edge: [["Impress her"], /only once an hour/],
    },
    "lovers-act": {
      opens: /It reaches the Rival.*Ilaria needs 5.*shows 4/,
      first: [/^Vasco/, /It reaches you.*Vasco needs 4.*shows 4/],
      edge: [[/^Ilaria/], /It reaches the Rival/],
    },
  },
  rival: {
    unmasking: {
      opens: /On a 3, the mask holds/,
      first: ["Ilaria", /Ilaria is the Rival.*even the Lover/],
      edge: [["Vasco"], /The Rival is already known/],
    },
    thwarting: {
      opens: /His 6 becomes a 3/,
      first: ["Reroll his 1", /His 1 becomes a 3.*stands, even when it is higher/],
      edge: [["Give the goal a 4"], /No thwart/],
    },
  },
  gift: {
    negating: {
      opens: /Equal is enough.*3 outcomes/,
      first: ["Pay with the 6", /no change.*2 outcomes/],
      edge: [["Pay with the 2"], /A 2 cannot negate a 3/],
    },
    outcomes: {
      opens: /You live.*She picks you.*Vasco wins, and so you lose/,
      first: [/^Vasco’s scheme/, /scheme fails.*She picks Vasco.*Vasco is beaten/],
      edge: [[/^You live/], /You die.*Vasco is beaten, at the cost of the Fox's life/],
    },
  },
};

const demoIn = (page, section) => page.locator(`section:has(> #${section}) [data-part~=demo]`);
/** Only what is on screen counts: the same story is also there, hidden, for paper. */
const shows = (demo, words) =>
  expect.poll(async () => (await demo.innerText()).replace(/\s+/g, " ")).toMatch(words);
const heightOf = async (part) => (await part.boundingBox()).height;
const heights = async (page) =>
  Promise.all((await page.locator("[data-part~=demo]").all()).map(heightOf));

for (const [chapter, demos] of Object.entries(CHAPTERS)) {
  const tag = chapter === "rolling" ? [] : "@slow";
  test(
    `each demo of ${chapter} answers the first tap, fits a phone, shows its edge case and plays on`,
    { tag },
    async ({ page }) => {
      await seedDice(page);
      let releaseScripts;
      const released = new Promise((resolve) => (releaseScripts = resolve));
      await page.route("**/*.js", (route) => released.then(() => route.continue()));
      await page.goto(`six-hours/${chapter}/`, { waitUntil: "commit" });
      await expect(page.locator("[data-part~=demo] > :disabled")).toHaveCount(
        Object.keys(demos).length,
      );
      await page.getByRole("contentinfo").waitFor();
      await page.evaluate(() => document.fonts.ready);
      const beforeHydration = await heights(page);
      releaseScripts();
      await hydrated(page);
      expect(await heights(page), "hydration shifts nothing").toEqual(beforeHydration);
      const room = SCREEN.height - (await heightOf(page.getByRole("banner")));
      const stored = await page.evaluate(() => ({ ...localStorage }));

      for (const [section, { opens, first, edge }] of Object.entries(demos))
        await test.step(section, async () => {
          const demo = demoIn(page, section);
          await shows(demo, opens);
          for (const [taps, answer] of [first, edge]) {
            for (const name of [taps].flat()) await press(button(demo, name));
            await shows(demo, answer);
            expect(await heightOf(demo)).toBeLessThanOrEqual(room);
          }
        });
      expect(await page.evaluate(() => ({ ...localStorage })), "nothing is stored").toEqual(stored);

      for (const section of Object.keys(demos)) {
        const seen = await demoIn(page, section).evaluate(async (demo) => {
          const states = new Set();
          const click = (control) => new Promise((done) => setTimeout(done, 0, control?.click()));
          for (let turn = 0; turn < 12; turn++) {
            await click(demo.querySelector("[data-part~=demo-foot] button"));
            states.add(demo.querySelector("[data-part~=demo-controls]").innerHTML);
            const buttons = demo.querySelectorAll("[data-part~=demo-controls] button");
            await click(buttons[turn % buttons.length]);
            if (/undefined|NaN|null/.test(demo.innerText)) throw new Error(demo.innerText);
          }
          return states.size;
        });
        expect(seen, section).toBeGreaterThan(2);
      }
    },
  );
}

test("a demo is played by keyboard, keeps the focus, and reads its answer out", async ({
  page,
}) => {
  await visit(page, "six-hours/rival/");
  const demo = demoIn(page, "unmasking");
  await byKeyboard(page, button(demo, "Vasco"));
  await expect(demo.getByRole("status")).toContainText("Vasco is the Rival");
  await expect(button(demo, "Vasco")).toBeFocused();
  await expectAccessible(page);
});

test("on paper a demo is its picture and its story, without its hints", async ({ page }) => {
  await visit(page, "six-hours/rolling/");
  await page.emulateMedia({ media: "print" });
  const demo = demoIn(page, "assigning");
  await shows(demo, /She pockets it.*That leaves the 2 for the Duchess/);
  await expect(button(demo, "Roll again")).toBeHidden();
  await expect(page.locator("#ruling-hinder-then-help > p").last()).toBeVisible();
});
