import {
  button,
  downloaded,
  expect,
  expectAccessible,
  KEY,
  PHONE,
  tap,
  test,
  visit,
} from "../support/browser.ts";
import { killableBrowser } from "../support/killable.ts";
import {
  ADDRESS,
  anotherTab,
  expectSaved,
  IN_SCENE,
  openEvening,
  writing,
} from "../support/open-game.ts";
import { offerFile, seedGames, storedGames } from "../support/shelf.ts";
import { frozen } from "../support/story.ts";

const notice = (page) => page.getByRole("alert");
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const devtools = (page) => page.context().newCDPSession(page);

test("keys that arrive faster than the page is drawn are all kept", async ({ page }) => {
  await openEvening(page);
  await writing(page).evaluate((field) => {
    for (const key of "The candles gutter.") {
      field.value += key;
      field.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }
  });
  await expectSaved(page, "The candles gutter.");
  await expect(writing(page)).toHaveValue("The candles gutter.");
});

test("a browser killed during steady typing keeps every move and all but the last words", async ({
  baseURL,
}, info) => {
  test.skip(process.platform === "win32", "Windows has no SIGKILL for a group of processes.");
  const profile = info.outputPath("profile");
  let browser = await killableBrowser(profile);
  try {
    const { page } = browser;
    await seedGames(page, [IN_SCENE], `${baseURL}games/`);
    await page.goto(baseURL + ADDRESS);
    await tap(page, "Undo");
    // Forty keys at this pace take two seconds or more.
    await writing(page).pressSequentially(`These words stay. ${"x".repeat(40)}`, { delay: 50 });
    await browser.kill();
    browser = await killableBrowser(profile);
    await browser.page.goto(baseURL + ADDRESS);
    await expect(writing(browser.page)).toHaveValue(/^These words stay\./);
    await expect(button(browser.page, "Redo")).toBeVisible();
  } finally {
    await browser.kill();
  }
});

test("a tab closed or reloaded straight after a keystroke loses nothing", async ({ page }) => {
  await openEvening(page);
  const long = `${"word ".repeat(12_000)}and the`;
  await writing(page).fill(long);
  await page.reload();
  await expect(writing(page)).toHaveValue(long);
  await writing(page).fill("Last wor");
  await page.keyboard.type("d");
  await page.close();
  const next = await anotherTab(page, "");
  await next.getByRole("link", { name: "Continue Ada at the ball" }).click();
  await expect(writing(next)).toHaveValue("Last word");
  expect(await storedGames(next)).toHaveLength(1);
});

test("two tabs follow each other, and if they write in the same instant both texts are kept", async ({
  page,
}) => {
  await page.clock.install();
  await openEvening(page);
  const other = await anotherTab(page, ADDRESS);
  await writing(other).fill("From the second tab.");
  await expect(writing(page)).toHaveValue("From the second tab.");

  await page.clock.pauseAt(Date.now() + 60_000);
  await writing(page).fill("First voice.");
  await writing(other).fill("Second voice.");
  await page.clock.resume();
  await expectSaved(page, "First voice.");
  await expectSaved(page, "Second voice.");
  await expect
    .poll(async () => [
      ...(await notice(page).allInnerTexts()),
      ...(await notice(other).allInnerTexts()),
    ])
    .toEqual([expect.stringContaining("both versions are kept")]);
});

test("when the site's data is cleared under a game, the tab says so and offers to keep it", async ({
  page,
  host,
}) => {
  await openEvening(page);
  await writing(page).fill("The only copy.");
  await expectSaved(page, "The only copy.");
  await (
    await devtools(page)
  ).send("Storage.clearDataForOrigin", { origin: host.origin, storageTypes: "all" });
  await expect(notice(page)).toContainText("data for the site was cleared");
  expect(await storedGames(page)).toEqual([]);
  expect(await downloaded(page, "Export")).toContain("The only copy.");
  await tap(page, "Save it again");
  await expectSaved(page, "The only copy.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("with storage really full, a notice stays in sight and in reach, even over a dialog", async ({
    page,
    host,
  }) => {
    const session = await devtools(page);
    await session.send("Storage.overrideQuotaForOrigin", {
      origin: host.origin,
      quotaSize: 200_000,
    });
    await openEvening(page);
    const noise = Array.from({ length: 30_000 }, (_, at) =>
      Math.sin(at).toString(36).slice(3),
    ).join(" ");
    await writing(page).fill(`${noise} No room.`);
    await expect(notice(page)).toContainText(/Not saving.*full/);
    await expect(notice(page)).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Control+k");
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await downloaded(page, "Export")).toContain("No room.");
    await page.keyboard.press("Escape");
    await tap(page, "Fold this notice", "Risk something");
    const tag = await button(page, "Not saving").boundingBox();
    for (const control of await page.getByRole("button", { name: /^(?!Not saving)/ }).all())
      expect(overlap(tag, await control.boundingBox()), await control.ariaSnapshot()).toBe(false);
    await tap(page, "Back to the story");
    await session.send("Storage.overrideQuotaForOrigin", { origin: host.origin });
    await writing(page).fill("Room now.");
    await expectSaved(page, "Room now.");
    await expect(button(page, "Not saving")).toBeHidden();
  });
});

test("with storage blocked, a file opens, play goes on, and it can be exported", async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const storage of ["localStorage", "indexedDB"])
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException("No", "SecurityError");
        },
      });
  });
  await visit(page, "six-hours/play/");
  await offerFile(page, JSON.stringify(IN_SCENE));
  await writing(page).fill("In memory.");
  await expect(notice(page)).toContainText(/Not saving.*blocks/);
  await expectAccessible(page);
  expect(await downloaded(page, "Export")).toContain("In memory.");
});

test("all that the first edition stored opens, and so does what its tabs write later", async ({
  page,
}) => {
  const dump = Object.entries(JSON.parse(frozen("storage-v1"))).map(([key, text]) => [
    key.replace("two-midnights:/two-midnights/:", KEY),
    text,
  ]);
  const oldTab = await anotherTab(page, "about/");
  const oldTabWrites = (all) =>
    oldTab.evaluate((all) => all.forEach(([key, text]) => localStorage.setItem(key, text)), all);
  await oldTabWrites(dump);
  await visit(page, "");
  await page.getByRole("link", { name: "Continue प्रिया at the ball" }).click();
  const goal = page.getByRole("textbox", { name: "I want to" });
  await expect(goal).toHaveValue("Half a go");
  const [key, text] = dump.find(([, stored]) => stored.includes("प्रिया"));
  await oldTabWrites([[key, text.replace("Half a go", "A whole goal")]]);
  await expect(goal).toHaveValue("A whole goal");
  expect(await storedGames(page)).toHaveLength(4);
});
