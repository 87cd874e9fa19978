import { expect, expectAccessible } from "./browser.ts";

/** In the page: the words of the stage, or of its drawer, that are split in two or run off a side. */
function brokenWords() {
  const top =
    [...document.querySelectorAll("dialog[open]")].at(-1) ??
    document.querySelector("[data-part~=stage]");
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const broken = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest(".sr-only")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width);
      const split = boxes.some((box) => box.left < boxes[0].left);
      if (split || boxes.some(({ left, right }) => left < 0 || right > innerWidth))
        broken.push(`${word}, in “${text.data}”`);
    }
  }
  return broken;
}

/** In the page: the controls that are on, and have no thick border or outline to show it without colour. */
function unmarkedChoices() {
  const ringed = (part) => {
    const { borderTopWidth, outlineStyle } = getComputedStyle(part);
    return (
      outlineStyle !== "none" || (part.matches("button, b") && parseFloat(borderTopWidth) >= 2)
    );
  };
  return [...document.querySelectorAll("[data-part~=stage] [aria-pressed=true]")]
    .map((control) => control.closest("[data-part~=entry-row]") ?? control)
    .filter(
      (control) => ![control, ...control.querySelectorAll("[data-part~=die], b")].some(ringed),
    )
    .map(({ textContent }) => textContent);
}

export const setTextSize = (page, size) =>
  page.evaluate((size) => (document.documentElement.style.fontSize = size), size);

/** Checks the stage with axe, reduced motion, forced colours, 320 px and doubled text. For `@slow` tests. */
export async function expectStageAccessible(page) {
  await expect(page.locator("[data-part~=drawer-body]:empty")).toHaveCount(0);
  expect(await page.evaluate(() => document.getAnimations().length), "running animations").toBe(0);
  await expectAccessible(page);

  await setTextSize(page, "200%");
  await expect.poll(() => page.evaluate(brokenWords), "with doubled text").toEqual([]);
  await setTextSize(page, "");

  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: size.height });
  await page.emulateMedia({ forcedColors: "active" });
  await expect.poll(() => page.evaluate(brokenWords), "at 320 px").toEqual([]);
  await expect.poll(() => page.evaluate(unmarkedChoices), "in forced colours").toEqual([]);
  await page.emulateMedia({ forcedColors: "none" });
  await page.setViewportSize(size);
}
