import { expect, press, visit } from "./browser.ts";
import { seedGames } from "./shelf.ts";
import { after, does, newEvening } from "./story.ts";

export const TALL_PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  contextOptions: { reducedMotion: "reduce" },
};

export const pen = (page) => page.getByRole("textbox", { name: "Write what happens" });
export const tale = (page) => page.getByRole("group", { name: "The story so far" });
export const reserve = (page) => page.getByRole("img", { name: /^Your reserve/ });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

/** A button by name, in the open drawer if there is one. */
export const control = (page, name) =>
  page
    .locator("dialog[open], body:not(:has(dialog[open]))")
    .last()
    .getByRole("button", { name, exact: typeof name === "string" })
    .first();

/** Presses buttons by name, and says how many taps it took. */
export async function taps(page, ...names) {
  for (const name of names) await press(control(page, name));
  return names.length;
}

/** Ada's first scene, with anything about the game set otherwise. */
export function inScene(state = {}) {
  const save = after(newEvening(), does.move({ type: "roll-event", face: 5 }));
  return { ...save, undo: [], game: { ...save.game, ...state } };
}

export async function resume(page, save) {
  await seedGames(page, [save]);
  await visit(page, `six-hours/play/?game=${save.id}`);
  await expect(page.getByRole("button", { name: "Menu", exact: true })).toBeVisible();
}

/** Makes every die and spark the same on each run, so that a failure can be seen again. */
export const seedDice = (page) =>
  page.addInitScript(() => {
    let seed = 7;
    crypto.getRandomValues = (numbers) => numbers.map(() => (seed = (seed * 48271) % 2147483647));
  });
