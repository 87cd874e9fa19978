import { example } from "#data/six-hours/example.data.ts";
import { addProse } from "#saves/journal/journal.ts";
import { playExample } from "#state/desk/example.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { expectStageAccessible } from "../support/accessibility.ts";
import {
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  press,
  tap,
  test,
  visit,
} from "../support/browser.ts";
import { expectSaved } from "../support/open-game.ts";
import { printed } from "../support/pdf.ts";
import { seedGames } from "../support/shelf.ts";
import { does, newEvening } from "../support/story.ts";

const TYPED = "# A *masked* [waltz](x) <script>alert(1)</script> for $5 & my pride";
const SHOWN = TYPED.replaceAll("*", "");
const FINISHED = does.write(TYPED)(playExample(sixHours, example).at(-1).save);
const CHAPTERS = [
  /^Hour one \w/,
  /^Hour two \w/,
  /^Hour three \w/,
  /^Hour four \w/,
  /^Hour five \w/,
  "Midnight",
  "The Gift",
  /^The end The Rival/,
];

async function readStory(page, save = FINISHED) {
  await seedGames(page, [{ ...save, title: "</title><i>Odile</i>" }]);
  await visit(page, `six-hours/play/?game=${save.id}`);
  await tap(page, "Menu");
  await press(page.getByRole("dialog").getByRole("button", { name: "Read the story" }));
  return page.getByRole("article");
}

const marks = (story) => story.locator("[data-part=margin-mark]");

test("a story is reworded, cut, rearranged and added to in place, and each edit can be undone", async ({
  page,
}) => {
  const story = await readStory(page);
  await expect(story.getByRole("heading", { level: 3 })).toHaveText(CHAPTERS);
  await expect(story.getByRole("emphasis").filter({ hasText: "masked" })).toHaveCount(1);
  await expect(story).toContainText(SHOWN);
  await expect(story.locator("i, script")).toHaveCount(0);
  await expect(story.getByRole("link")).toHaveAttribute("href", /^http.*\/six-hours\/play\/$/);
  await press(marks(story).nth(1).locator("summary"));
  await expect(story.getByText(/rolls for a goal/).first()).toBeVisible();
  await expectNoSidewaysScroll(page);

  await press(story.getByText("my pride"));
  await page.keyboard.press("Control+End");
  await page.keyboard.type(", alas");
  await tap(page, "Write after");
  await page.keyboard.insertText("גשם ירד.");
  await expectAccessible(page);
  await tap(page, "Move", "Move up");
  await page.keyboard.press("Escape");
  await expect(story).toContainText(/גשם ירד\.# A masked.*my pride, alas/);
  await expect(story.getByText("גשם")).toHaveCSS("direction", "rtl");

  await story.getByRole("button", { name: /^Edit: # A/ }).press("Enter");
  await tap(page, "Leave it out");
  await expect(story).not.toContainText("my pride");
  await press(page.getByText("Left out of the story (1)"));
  await tap(page, "Put it back");
  await expect(story).toContainText("my pride, alas");
  await tap(page, "Undo the edit");
  await expect(story).not.toContainText("my pride");
  await tap(page, "Undo the edit", "Undo the edit");
  await expect(story).toContainText(/my pride, alasגשם/);

  await press(story.getByRole("heading", { level: 2 }));
  await page.getByRole("textbox", { name: "Title", exact: true }).fill("The Price of a Glove");
  await tap(page, "Done", "Dice in the margin");
  await expect(marks(story)).toHaveCount(0);
  await expectSaved(page, "The Price of a Glove");
});

test("the page, the sent file, Markdown, the clipboard and paper all have the approved story", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const story = await readStory(page);
  await story
    .getByRole("button", { name: /^Edit: Gamble won/ })
    .first()
    .press("Enter");
  const goal = page.getByRole("textbox", { name: "Gamble won" });
  const reworded = await goal.inputValue();
  await goal.fill("a better goal");
  await story
    .getByRole("button", { name: /^Edit: Odile/ })
    .first()
    .press("Enter");
  await tap(page, "Leave it out");
  await expect(story.getByRole("heading", { level: 3 })).toHaveText(CHAPTERS);
  const onPage = await story.textContent();
  function expectApproved(text) {
    expect(text).toMatch(/a better goal[^]*katamoiran/);
    expect(text).not.toMatch(/said to be/i);
    expect(text).not.toContain(reworded);
  }
  expectApproved(onPage);

  const html = await downloaded(page, "Send it");
  const markdown = await downloaded(page, /^Save as Markdown/);
  expect(markdown).toContain(
    "\\# A *masked* \\[waltz]\\(x) \\<script>alert(1)\\</script> for $5 & my pride",
  );
  await tap(page, /^Copy/);
  await expect(page.getByText("The story is copied.")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain(SHOWN);

  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await tap(page, /^Print On paper/);
  await expect(page).toHaveTitle("printed");
  const [front, ...rest] = (await printed(page, "A4")).map(({ text }) => text);
  expect(front).toMatch(/Odile/);
  expect(front).not.toMatch(/Someone|Send it|Dice|Two Midnights/);
  expect(rest.join(" ")).toMatch(/Someone[^]*<script>alert\(1\)<\/script>/);
  expect(rest.join(" ")).not.toContain("Left out");
  [markdown, copied, rest.join(" ")].forEach(expectApproved);

  const friend = await browser.newPage({ offline: true });
  const asked = [];
  friend.on("request", (request) => asked.push(request.url()));
  await friend.setContent(html);
  await expect(friend).toHaveTitle("</title><i>Odile</i>");
  await expect(friend.getByRole("heading", { level: 2 })).toHaveText(CHAPTERS);
  expect(await friend.getByRole("article").textContent()).toBe(onPage);
  await expect(friend.locator("i, script, button")).toHaveCount(0);
  const faces = await friend.evaluate(async () =>
    [...(await document.fonts.ready)].map(({ status }) => status),
  );
  expect([faces, asked.filter((url) => !url.startsWith("data:"))]).toEqual([
    ["loaded", "loaded", "loaded", "loaded"],
    [],
  ]);
  await friend.close();
});

test("a long story is all there to be searched, and is printed whole even as it opens", async ({
  page,
}) => {
  const passages = Array.from({ length: 200 }, (_, nth) => `Passage ${nth}.`);
  const start = newEvening();
  const long = passages.reduce(
    (save, prose) => addProse(save, sixHours.partOf(start.game), prose),
    start,
  );
  await page.clock.install();
  const story = await readStory(page, { ...long, id: "long" });
  await expect(story.getByText(/^Passage/)).toHaveText(passages);
  await expect(story.getByRole("heading", { name: "Hour one" })).toHaveCount(1);
  expect(await page.evaluate(() => window.find("Passage 199."))).toBe(true);

  // With the page's clock stopped, the later passages are never drawn on screen.
  await page.clock.pauseAt(Date.now() + 600_000);
  await tap(page, "Back to the game", "Menu", "Read the story");
  await expect(story).toContainText("Passage 0.");
  await expect(story).not.toContainText("Passage 199.");
  const onPaper = (await printed(page, "A4")).map(({ text }) => text).join(" ");
  expect(onPaper.match(/Passage \d+\./g)).toEqual(passages);
});

test(
  "the story and an open passage are accessible, and a blank title is not kept",
  { tag: "@slow" },
  async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const story = await readStory(page);
    await expect(story.getByRole("heading", { level: 3 })).toHaveText(CHAPTERS);
    await expectStageAccessible(page);
    await story.getByRole("button", { name: /^Edit: Title/ }).press("Enter");
    await page.getByRole("textbox", { name: "Title", exact: true }).fill("");
    await story
      .getByRole("button", { name: /^Edit: Gamble won/ })
      .first()
      .press("Enter");
    await expectStageAccessible(page);
    await expect(story.getByRole("heading", { level: 2 })).toHaveText("</title><i>Odile</i>");
  },
);

test("where files can be shared, one tap sends the story", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => void (window.sent = await file.text());
  });
  await readStory(page);
  await tap(page, "Send it");
  await expect.poll(() => page.evaluate(() => window.sent)).toContain("my pride");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
