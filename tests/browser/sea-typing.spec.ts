import { expect, press, tap, visit } from "../support/browser.ts";
import { accept, invitationFrom, test } from "../support/devices.ts";
import { board, expectStep } from "../support/table.ts";

test("another player's move neither closes a field nor empties it", async ({ device, meeting }) => {
  const [osei, wren] = await Promise.all([device(), device()]);
  await osei.goto("midnight-and-sea/play/");
  await tap(osei, "2 players", "Play on several devices");
  await accept(wren, await invitationFrom(osei, meeting), meeting);
  await tap(wren, /^Wren Free/, /^(Done|Sit here)$/);
  await tap(
    osei,
    /^Osei Free/,
    /^(Done|Sit here)$/,
    "Begin, for everyone",
    "Skip the introductions",
  );

  await tap(wren, /is hungry/);
  await wren.getByRole("textbox").fill("eats the");
  await tap(osei, "The scene is set");
  await expect(wren.getByText("Play has moved on.")).toBeVisible();
  await wren.keyboard.type(" evidence");
  await expect(wren.getByRole("textbox")).toHaveValue("eats the evidence");
  await tap(wren, "Close");

  await tap(osei, "Write it down");
  await osei.getByLabel("What happens").fill("The bell stops.");
  await tap(wren, /is scared/);
  await expectStep(osei, "Osei, set the stake");
  await expect(board(wren)).toContainText(/Tell us how\.\s*Your turn to speak/);
  await expect(board(osei)).toContainText("Listen to Wren");
  await expect(board(osei)).not.toContainText("Tell us how");
  await osei.keyboard.type(" She");
  await tap(wren, "Slip!", /^SEA pool/);
  await expectStep(osei, "Wren, tell of the slip");
  await osei.keyboard.type(" sinks.");
  await expect(osei.getByLabel("What happens")).toHaveValue("The bell stops. She sinks.");
});

test("a set-up's editor offers typed words back, and a reload keeps its place", async ({
  device,
}) => {
  const page = await device();
  await visit(page, "midnight-and-sea/play/");
  await tap(page, /^Seat 1/, "Make a new one");
  await page.getByRole("textbox").fill("Ysolde");
  await press(page.getByRole("group", { name: "Our suggestions" }).getByRole("button").first());
  await tap(page, "The question before");
  await page.reload();
  await tap(page, /^Seat 1/, "Edit this sheet", "Bring back “Ysolde”");
  await expect(page.getByRole("textbox")).toHaveValue("Ysolde");
});
