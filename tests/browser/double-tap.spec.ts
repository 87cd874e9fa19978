import { expect, PHONE, test, visit } from "../support/browser.ts";

test.use(PHONE);

/** Adds three buttons side by side that log their presses. Each press of the first replaces it with a new one. */
async function addButtons(page) {
  await visit(page, "about/");
  await page.evaluate(() => {
    window.pressed = [];
    const add = (name) =>
      Object.assign(document.createElement("button"), {
        textContent: name,
        onclick: () => window.pressed.push(name),
      });
    const replaceable = (nth) => {
      const made = add(`step ${nth}`);
      made.addEventListener("click", () => {
        const next = replaceable(nth + 1);
        made.replaceWith(next);
        next.focus();
      });
      return made;
    };
    const repeatable = add("one more");
    repeatable.dataset.repeat = "";
    document.querySelector("main").prepend(replaceable(1), add("other"), repeatable);
  });
  const browser = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  /** Taps so many milliseconds after the last. The touch carries that time, however busy the machine is. */
  async function tapAfter(pause, name) {
    const box = await page.getByRole("button", { name }).boundingBox();
    const touch = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    timestamp += pause / 1000;
    await browser.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [touch],
      timestamp,
    });
    await browser.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
  }
  return { tapAfter, pressed: () => page.evaluate(() => window.pressed) };
}

test("a double tap never acts on what replaced the first button, and deliberate taps all count", async ({
  page,
}) => {
  const { tapAfter, pressed } = await addButtons(page);
  await tapAfter(0, "step");
  await tapAfter(150, "step");
  await tapAfter(400, "step");
  await tapAfter(80, "other");
  for (let beat = 0; beat < 3; beat++) await tapAfter(80, "one more");
  await expect
    .poll(pressed)
    .toEqual(["step 1", "step 2", "other", "one more", "one more", "one more"]);
});

test("a held Enter is one press, and separate presses are never dropped", async ({ page }) => {
  const { pressed } = await addButtons(page);
  await page.getByRole("button", { name: "step" }).focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  expect(await pressed()).toEqual(["step 1", "step 2"]);
});
