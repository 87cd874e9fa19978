import { expect, tap, test, visit } from "../support/browser.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a situation typed for Midnight is not offered at SEA, and returns with the Voyager", async ({
  page,
}) => {
  await visit(page, "midnight-and-sea/play/");
  await tap(page, /^Begin/, "Draw one", "Write your own");
  const text = page.getByRole("textbox", { name: "The situation, in your words" });
  await text.fill("The bridge is out");

  await tap(page, /Cross over/, /runs for the rooftops/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Wren, at SEA");
  await expect(text).toBeHidden();

  await tap(page, /Cross over/, /reading the currents/);
  await expect(text).toHaveValue("The bridge is out");
});
