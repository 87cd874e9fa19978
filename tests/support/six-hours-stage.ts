import { endGesture, expect, press, topButton, visit } from "./browser.ts";
import { seedGames } from "./shelf.ts";
import { after, does, newEvening } from "./story.ts";

/** What a browser leaves of a common phone. */
export const REAL_PHONE = {
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  contextOptions: { reducedMotion: "reduce" },
};

export const proseField = (page) => page.getByRole("textbox", { name: "Write what happens" });
export const storySoFar = (page) => page.getByRole("group", { name: "The story so far" });
export const reserve = (page) => page.getByRole("img", { name: /^Your reserve/ });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function touch(control) {
  await control.evaluate(endGesture);
  await control.tap();
}

/** Presses buttons by name, with a finger where there is a touch screen, and says how many taps it took. */
export async function taps(page, ...names) {
  const byTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (const name of names) await (byTouch ? touch : press)(topButton(page, name));
  return names.length;
}

/** A save in Ada's first scene. The fields of `state` replace those of its game. */
export function inScene(state = {}) {
  const save = after(newEvening(), does.move({ type: "roll-event", face: 5 }));
  return { ...save, undo: [], game: { ...save.game, ...state } };
}

/** Stores a save, and opens it on the play page. */
export async function resume(page, save) {
  await seedGames(page, [save]);
  await visit(page, `six-hours/play/?game=${save.id}`);
  await expect(page.getByRole("button", { name: "Menu", exact: true })).toBeVisible();
}
