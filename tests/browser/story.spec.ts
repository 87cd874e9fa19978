import { example } from "#content/six-hours/example.ts";
import { addProse } from "#saves/journal/journal.ts";
import { playExample } from "#state/desk/example.ts";
import { sixHours } from "#state/six-hours/definition.ts";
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
  "The cast",
  "Hour one",
  "Hour two",
  "Hour three",
  "Hour four",
  "Hour five",
  "Midnight",
  "The Gift",
  "The end",
];

async function readStory(page, save = FINISHED) {
  await seedGames(page, [{ ...save, title: "</title><i>Odile</i>" }]);
  await visit(page, `six-hours/play/?game=${save.id}`);
  await tap(page, "Menu");
  await press(page.getByRole("dialog").getByRole("button", { name: "Read the story" }));
  return page.getByRole("article");
}

test("a finished evening reads as a story, with mechanics that hide and prose edited in place", async ({
  page,
}) => {
  const story = await readStory(page);
  await expect(story.getByRole("heading", { level: 3 })).toHaveText(CHAPTERS);
  await expect(story.getByRole("emphasis")).toHaveText(["masked"]);
  await expect(story).toContainText(SHOWN);
  await expect(story.locator("i, script, a")).toHaveCount(0);
  await expect(story.locator("section").last().getByRole("paragraph")).toHaveCount(1 + 7);
  await expect(story.getByRole("note").first()).toBeVisible();
  await expectNoSidewaysScroll(page);

  await press(story.getByText("my pride"));
  await page.keyboard.type(", alas");
  await page.keyboard.press("Escape");
  await expect(story).toContainText("my pride, alas");
  await tap(page, "Edit", "Write here");
  await page.keyboard.insertText("גשם ירד.");
  await expectAccessible(page);
  await tap(page, "Done", "Mechanics");
  await expect(story.getByText("גשם")).toHaveCSS("direction", "rtl");
  await expect(story.getByRole("note")).toHaveCount(0);
  await expectSaved(page, "גשם ירד.");
});

test("a story is exported as Markdown, by the clipboard, on paper and as one page that needs nothing else", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await readStory(page);
  const scripts = [];
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(request));
  await tap(page, "Keep it");
  expect(await downloaded(page, /^Save as Markdown/)).toContain(
    "\\# A *masked* \\[waltz]\\(x) \\<script>alert(1)\\</script> for $5 & my pride",
  );
  expect(scripts.length, "the export code loads only when asked for").toBeGreaterThan(0);
  await tap(page, /^Copy/);
  await expect(page.getByText("The story is copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(SHOWN);
  const html = await downloaded(page, /^Save as a web page/);

  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await tap(page, /^Print/);
  await expect(page).toHaveTitle("printed");
  const [front, ...rest] = (await printed(page, "A4")).map(({ text }) => text);
  expect(front).toMatch(/Odile/);
  expect(front).not.toMatch(/Hour one|Keep it|Mechanics|Two Midnights/);
  expect(rest.join(" ")).toMatch(/Hour one[^]*<script>alert\(1\)<\/script>/);

  const friend = await browser.newPage({ offline: true });
  const asked = [];
  friend.on("request", (request) => asked.push(request.url()));
  await friend.setContent(html);
  await expect(friend).toHaveTitle("</title><i>Odile</i>");
  await expect(friend.getByRole("heading", { level: 2 })).toHaveText(CHAPTERS);
  await expect(friend.getByRole("article")).toContainText(SHOWN);
  await expect(friend.locator("i, script, a, button")).toHaveCount(0);
  const faces = await friend.evaluate(async () =>
    [...(await document.fonts.ready)].map(({ status }) => status),
  );
  expect([faces, asked.filter((url) => !url.startsWith("data:"))]).toEqual([
    ["loaded", "loaded", "loaded"],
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
