import {
  hydrated,
  button,
  byKeyboard,
  expect,
  expectAccessible,
  press,
  realDice,
  tap,
  test,
  unfold,
  visit,
} from "../support/browser.ts";

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

const ROLLER = "midnight-and-sea/playing-well/#rehearse";
const BUILDER = "midnight-and-sea/setup/#make-a-character";
const rollerOn = (page) => page.getByRole("group", { name: "Dice roller" });
const builderOn = (page) => page.getByRole("group", { name: "Your character", exact: true });

test("bonus dice, a burn and a won stake arrive on screen, and outlast a reload", async ({
  page,
}) => {
  await visit(page, ROLLER);
  const roller = rollerOn(page);
  await tap(roller, /runs for the rooftops/, /^Stake 4/);
  await realDice(page, "4 1 1");
  await expect(roller.getByText(/It burns/)).toBeInViewport({ ratio: 1 });
  await expect(roller.getByText("Midnight pool 8")).toBeInViewport();

  await tap(roller, /breaks something dear/, "Ask no price");
  await realDice(page, "6 5");
  await expect(roller.getByText(/A 6 beats 4/)).toBeInViewport({ ratio: 1 });
  await expect(button(roller, "Take them")).toBeInViewport({ ratio: 1 });
  await tap(roller, /^Midnight: 2 dice/, "Take them");
  await expect(roller).toContainText("An Asset worth 2");
  await tap(roller, /^Grant/);

  await page.reload();
  await hydrated(page);
  await expect(roller).toContainText(/Midnight pool 9.*SEA pool 9.*runs for the rooftops, burned/);
});

test("by keyboard, a failed Action is retried with Actions alone", async ({ page }) => {
  await visit(page, ROLLER);
  const roller = rollerOn(page);
  for (const name of ["At SEA", /reading the currents/, /^Stake 5/])
    await byKeyboard(page, button(roller, name));
  await byKeyboard(page, roller.getByLabel("Real dice"), "Space");
  await byKeyboard(page, roller.getByLabel(/^Faces of/), "Enter", "5 1 1");
  await expect(roller.getByRole("status")).toContainText("“reading the currents” burns");
  await expect(roller).toContainText("SEA pool 6");
  await expect(roller.getByRole("button", { name: /^(I |when )/ })).toHaveText([
    /telling their fortune/,
    /turning to foam/,
  ]);
  await expectAccessible(page);
});

test("an Asset and a Liability can be written in, and change the roll", async ({ page }) => {
  await visit(page, ROLLER);
  const roller = rollerOn(page);
  await unfold(roller, "Assets and Liabilities");
  await tap(roller, "Add an Asset", "Gun", "Worth 2", "Add a Liability", "Suit", "Worth 1");
  await tap(roller, /sells a secret/, /^Stake 3/, "Gun +2", "Suit, stake +1");
  await expect(roller).toContainText("70.4% to resolve");
  await realDice(page, "4 4 2");
  await expect(roller.getByRole("status")).toContainText("Lost with it: Gun");
});

test("the reader's burn shows in an open builder, and mending it can be undone", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await visit(other, BUILDER);
  const builder = builderOn(other);
  await builder.getByRole("textbox", { name: "What is their name?" }).fill("Ink");
  await tap(builder, "Dream one for me");

  await visit(page, ROLLER);
  const roller = rollerOn(page);
  await expect(roller).toContainText("Ink is the Voyager");
  await press(roller.getByRole("button", { name: /^when .* \d+ di(c)?e$/ }).first());
  await tap(roller, /^Stake 5/);
  const [count] = (await button(roller, /^Roll \d/).innerText()).match(/\d+/);
  await realDice(page, "2 ".repeat(Number(count)));
  await expect(builder).toContainText(", burned");

  await tap(roller, "Mend the sheet");
  await expect(builder).not.toContainText(", burned");
  await expect(roller).toContainText("Ink is the Voyager");
  await tap(roller, "Undo the reset");
  await expect(builder).toContainText(", burned");
});

test("a draw circles one item on each of a setting's lists", async ({ page }) => {
  await visit(page, "midnight-and-sea/situations/");
  await byKeyboard(page, button(page, "Draw a situation at SEA"));
  for (const kind of ["People", "Places", "Things"])
    await expect(
      page.getByRole("list", { name: `SEA ${kind}` }).locator("[aria-current]"),
    ).toHaveCount(1);
  await expect(page.locator("[data-part~=situation-draw]").last().getByRole("status")).toHaveText(
    /^Wren: I (want|do not want) .+ · .+ · .+\?$/,
  );
});
