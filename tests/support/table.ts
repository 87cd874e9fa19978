import { button, byKeyboard, endGesture, expect, press, tap, visit } from "./browser.ts";

export const TABLET = { viewport: { width: 1024, height: 700 }, hasTouch: true };

/** The board, whose name is the decision that the game waits for. */
export const board = (page) => page.locator("[data-part~=step-board]");
export const expectStep = (page, name) => expect(board(page)).toHaveAccessibleName(name);
export const kitty = (page) => page.getByRole("region", { name: "The table" }).getByRole("figure");

export async function sitDown(page, players, ...options) {
  await visit(page, "midnight-and-sea/play/");
  await tap(page, `${players} players`, ...options, "Begin in Midnight", "Skip the introductions");
}

/** Types into the drawer that "Write it down" opens, and closes it. */
export async function writeDown(page, words) {
  await tap(page, "Write it down");
  await page.getByRole("dialog").getByRole("textbox").fill(words);
  await tap(page, "Back to the table");
}

/** The ways to work the stage: how a control is pressed, and how a field is typed in. */
const BY_MOUSE = {
  press: (page, control) => press(control),
  type: (page, field, text) => field.fill(text),
};
export const BY_TOUCH = {
  ...BY_MOUSE,
  async press(page, control) {
    await control.evaluate(endGesture);
    await control.tap();
  },
};
export const BY_KEYBOARD = {
  async press(page, control) {
    await byKeyboard(page, control, "Space");
    await expect(page.locator(":focus-visible")).toBeInViewport();
  },
  type: (page, field, text) => byKeyboard(page, field, "", text),
};

/** Makes the move that wins a step, which is given by its name. */
export async function winStep(
  page,
  step,
  epilogue = `So ends ${step.split(",")[0]}.`,
  by = BY_MOUSE,
) {
  const use = (name) => by.press(page, button(page, name));
  if (/frame/.test(step)) await use("The scene is set");
  else if (/choose/.test(step)) await use(/^(when|I) .*\d di(c?)e$/);
  else if (/stake/.test(step)) {
    const left = /\d+/.exec(await kitty(page).innerText())[0];
    await use(new RegExp(`^Stake ${Math.min(5, left)}`));
  } else if (/roll/.test(step)) {
    const dice = /\d+/.exec(await button(page, /^Roll/).innerText())[0];
    const real = page.getByRole("checkbox", { name: "Real dice" });
    if (!(await real.isChecked())) await by.press(page, real);
    await by.type(page, page.getByLabel(/^Faces of/), "6".repeat(dice));
    await page.getByLabel(/^Faces of/).press("Enter");
  } else if (/epilogue/.test(step)) {
    await use("Write it down");
    await by.type(page, page.getByRole("dialog").getByRole("textbox"), epilogue);
    await use("Back to the table");
    await use("It is told");
  } else await use(/^(Next: |Set the first|Resume it|Take them|Grant |Pass$|Go on$)/);
  await expect(board(page)).not.toHaveAttribute("aria-label", step);
}

/** Wins every situation at the highest stake, and tells every epilogue. */
export async function winOut(page, by = BY_MOUSE) {
  for (let step; (step = await board(page).getAttribute("aria-label")) !== "The tide is out";) {
    await winStep(page, step, undefined, by);
  }
}

/** What on the stage is cut off, or can only be reached by scrolling. */
export const outOfSight = (page) =>
  page.locator("[data-part~=stage]").evaluate((stage) => {
    const scrolling = [
      stage,
      ...stage.querySelectorAll("[data-part~=board], [data-part~=dock], [data-part~=seat-ring]"),
    ].filter(
      (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
    );
    const covered = [
      ...stage.querySelectorAll("[data-part~=seat-button], [data-part~=seat-ring] figcaption"),
    ].filter((piece) => {
      // An upright phone has its seats in a drawer, whose button lies over the kitty.
      if (innerWidth < 544) return false;
      const { x, y, width, height } = piece.getBoundingClientRect();
      return [y + 3, y + height - 3].some(
        (top) => !piece.contains(document.elementFromPoint(x + width / 2, top)),
      );
    });
    return [...scrolling, ...covered].map((box) => box.className || box.textContent);
  });
