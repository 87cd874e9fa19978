// WebDriver sends this function to the page as text, so it stands alone.

/**
 * Opens one page or state in a frame, gives the frame each size, and returns what is wrong with its
 * layout. A frame is used because a desktop browser's window cannot be made as small as a phone.
 */
export async function layoutFaults({ url, stored, text, step, taps = [], fits, sizes }) {
  const faults = [];
  const frame = document.body.appendChild(document.createElement("iframe"));
  const resize = (width, height) =>
    (frame.style.cssText = `position: fixed; inset: 0; border: 0; width: ${width}px; height: ${height}px`);
  const nextFrame = () => new Promise(requestAnimationFrame);
  const settle = () => nextFrame().then(nextFrame);
  const pause = () => new Promise((done) => setTimeout(done, 30));
  async function until(what, find) {
    for (const end = Date.now() + 15_000; Date.now() < end; await pause()) {
      const found = find();
      if (found) return found;
    }
    throw new Error(`${url}: ${what} did not appear.`);
  }

  localStorage.clear();
  Object.assign(localStorage, stored);
  resize(390, 664);
  await new Promise((done) => Object.assign(frame, { onload: done, src: url }));
  const { contentWindow: view, contentDocument: page } = frame;
  // A phone's scrollbars take no room, and nothing is measured half-way through an animation.
  page.adoptedStyleSheets = [new view.CSSStyleSheet()];
  page.adoptedStyleSheets[0].replaceSync(`
    *, ::before, ::after { scrollbar-width: none; animation-duration: 0s !important; transition: none !important }`);

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector, within = page) => [...within.querySelectorAll(selector)].filter(isShown);
  const part = (name) => all(`[data-full] [data-part~=${name}]`)[0];
  const dialog = () => all("dialog[open]").at(-1);
  const nameOf = (element) =>
    (element.getAttribute("aria-label") ?? element.innerText).replace(/\s+/g, " ").trim();
  const boxOf = (element) => element.getBoundingClientRect();

  await until("hydration", () => !page.querySelector("astro-island[ssr]"));
  if (text) await until(`“${text}”`, () => page.body.innerText.includes(text));
  else if (stored) await until("the stage", () => part("board"));
  // A device at a shared table shows the step that it last saw, until it has caught up.
  if (step) await until(`“${step}”`, () => part("board") && nameOf(part("board")) === step);
  for (const name of taps) {
    const named = () =>
      all("button, summary", dialog()).find((one) => nameOf(one).startsWith(name));
    (await until(`“${name}”`, named)).click();
    await settle();
  }
  await page.fonts.ready;

  /** Whether an ancestor scrolls sideways or ends in an ellipsis by design. */
  function mayRunOff(element) {
    if (!element || element === page.body) return false;
    const { overflowX, overflowY, textOverflow } = view.getComputedStyle(element);
    const scrolls = overflowX === "auto" && overflowY !== "auto";
    return scrolls || textOverflow === "ellipsis" || mayRunOff(element.parentElement);
  }

  function* brokenWords() {
    const walker = page.createTreeWalker(
      dialog() ?? part("stage-frame") ?? page.body,
      NodeFilter.SHOW_TEXT,
    );
    const range = page.createRange();
    while (walker.nextNode()) {
      const { currentNode: text } = walker;
      if (
        text.parentElement.closest(".sr-only, [data-part~=skip-link]") ||
        !isShown(text.parentElement)
      )
        continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const boxes = [...range.getClientRects()].filter(({ width }) => width);
        if (boxes.some(({ top }) => top > boxes[0].top + boxes[0].height / 2))
          yield `“${word}” is split`;
        const runsOff = boxes.some(({ left, right }) => left < -1 || right > view.innerWidth + 1);
        if (runsOff && !mayRunOff(text.parentElement)) yield `“${word}” runs off the side`;
      }
    }
  }

  /** Whether a point just inside the element's bottom edge is on screen, with nothing over it. */
  function isInSight(element, height) {
    const { left, right, bottom } = boxOf(element);
    return (
      bottom <= height + 1 &&
      element.contains(page.elementFromPoint((left + right) / 2, bottom - 6))
    );
  }

  function* hiddenButtons(height) {
    const buttons = dialog()
      ? all(".primary", dialog()).slice(-1)
      : all("[data-part~=dock] button");
    for (const button of buttons)
      if (!isInSight(button, height)) yield `“${nameOf(button)}” is out of sight`;
  }

  function* stageFaults(width, height) {
    yield* hiddenButtons(height);
    if (dialog()) return;
    const heightOf = (name) => (part(name) ? boxOf(part(name)).height : 0);
    if (boxOf(part("stage-bar")).top < 0) yield "the bar is out of sight";
    if (height < 400 && heightOf("board") < height - 1) yield "the board lacks the whole height";
    if (width < 375 || width > 390) return;
    const share = 1 - (heightOf("stage-bar") + heightOf("dock")) / height;
    if (share < 0.75) yield `the board has ${Math.round(100 * share)}% of the height`;
    const over = part("board").scrollHeight - part("board").clientHeight;
    if (fits && over > 1) yield `the board scrolls by ${over} px`;
  }

  const note = (where, found) =>
    faults.push(...[...new Set(found)].map((fault) => `${where}: ${fault}`));

  for (const [width, height] of sizes) {
    resize(width, height);
    await settle();
    const where = `${width} × ${height}`;
    if (page.documentElement.scrollWidth > width) note(where, ["the page scrolls sideways"]);
    note(where, brokenWords());
    if (part("board")) note(where, stageFaults(width, height));
  }

  // Chromium shrinks the page for its keyboard. Safari shrinks only the visual viewport.
  const keyboards = {
    Chromium: () => resize(390, 360),
    Safari() {
      Object.defineProperty(view.visualViewport, "height", { value: 360 });
      view.visualViewport.dispatchEvent(new view.Event("resize"));
    },
  };
  for (const [engine, raise] of Object.entries(keyboards)) {
    resize(390, 664);
    await settle();
    const field = part("board") && all("textarea", dialog() ?? part("board")).at(-1);
    if (!field) break;
    field.focus();
    raise();
    await settle();
    const where = `above ${engine}'s keyboard`;
    if (!isInSight(field, 360)) note(where, ["the line being written is out of sight"]);
    note(where, hiddenButtons(360));
    field.blur();
  }

  frame.remove();
  return faults;
}
