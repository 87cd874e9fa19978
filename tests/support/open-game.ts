import { expect, visit } from "./browser.ts";
import { seedGames, storedGames } from "./shelf.ts";
import { after, does, newEvening } from "./story.ts";

/** An evening in its first scene, with one move after the event to take back. */
export const IN_SCENE = {
  ...after(
    newEvening(),
    does.move({ type: "pick-event", event: 1 }),
    does.move({ type: "prompt", place: "the orangery", motif: "" }),
  ),
  id: "evening",
};
export const ADDRESS = `six-hours/play/?game=${IN_SCENE.id}`;

export const writing = (page) => page.getByRole("textbox", { name: "Write what happens" });

export async function openEvening(page) {
  await seedGames(page, [IN_SCENE]);
  await visit(page, ADDRESS);
  await writing(page).waitFor();
}

export async function anotherTab(page, path) {
  const tab = await page.context().newPage();
  await visit(tab, path);
  return tab;
}

export const expectSaved = (page, text) =>
  expect.poll(async () => (await storedGames(page)).join()).toContain(text);
