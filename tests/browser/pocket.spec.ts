import { SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import {
  button,
  expect,
  expectNoSidewaysScroll,
  PHONE,
  tap,
  test,
  visit,
} from "../support/browser.ts";
import { linkTo } from "../support/characters.ts";
import { expectStageAccessible } from "../support/accessibility.ts";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

const SCARED = /^when \(s\)he is scared/;
const title = (page) => page.getByRole("heading", { level: 1 });

test("a link opens as a pocket sheet, which keeps its burns, dice and Assets", async ({ page }) => {
  await visit(page, linkTo(SAMPLE));
  await expect(title(page)).toHaveText("Wren, in Midnight");
  for (const name of [SCARED, /^when \(s\)he has lost hope/, "Turn the sheet"])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await tap(page, SCARED, "Burn it", /^Add a die to SEA/, "Gain an Asset", "Dog", "Worth 2");
  await tap(page, "The lists", "Waif", "Close");
  await expectStageAccessible(page);
  await expectNoSidewaysScroll(page);
  await tap(page, "Turn the sheet");

  await visit(page, "midnight-and-sea/sheet/");
  await tap(page, "Wren");
  await expect(title(page)).toHaveText("Wren, at SEA");
  await expect(button(page, /^Add a die to SEA/)).toHaveAccessibleName(/7 dice/);
  await expect(button(page, "Dog +2")).toBeVisible();
  await tap(page, "Turn the sheet", "The lists");
  await expect(button(page, "Waif")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Close", "Menu", "Rub out every mark");
  await expect(button(page, SCARED)).not.toContainText("burned");
  await tap(page, "Undo");
  await expect(button(page, SCARED)).toContainText("runs for the rooftops, burned");
});

test("a burned entry cannot be written again, and its line takes a new one", async ({ page }) => {
  await visit(page, linkTo(SAMPLE));
  await tap(page, SCARED, "Burn it", SCARED);
  const entry = page.getByRole("textbox", { name: "The new Reaction" });
  await entry.fill("Runs for the rooftops");
  await entry.press("Enter");
  await expect(page.getByRole("alert")).toContainText("can never be written again");
  await entry.fill("hums");
  await page.reload();
  await tap(page, SCARED, /^Write it/);
  await expect(button(page, SCARED)).toHaveAccessibleName(/burned; hums 1 die/);

  await tap(page, "Menu", "Print, share or play");
  await expect(page.getByRole("img", { name: "A QR code that opens Wren" })).toBeVisible();
  await expect(page.getByRole("region", { name: "The sheet" })).toContainText("hums");
  await expect(button(page, "Open as a pocket sheet")).toBeFocused();
});

test("on a laptop, a reload leaves the pocket sheet open", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, linkTo(SAMPLE));
  await expect(page.getByRole("note", { name: "Not ready to play" })).toBeHidden();
  await tap(page, "Open as a pocket sheet");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Wren, in Midnight" })).toBeVisible();
});
