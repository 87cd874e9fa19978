import { button, expect, expectAccessible, tap, unfold } from "../support/browser.ts";
import { accept, invitationFrom, saveOn, test } from "../support/devices.ts";

const nameField = (page) => page.getByLabel("Player's name");

/** A host with no seat, and a guest who is typing a name in Osei's. */
async function hostAndTypingGuest(device, meeting) {
  const [host, guest] = await Promise.all([device(), device()]);
  await host.goto("midnight-and-sea/play/");
  await tap(host, "3 players", "Play on several devices");
  await accept(guest, await invitationFrom(host, meeting), meeting);
  await tap(guest, /^Osei Free/);
  await nameField(guest).fill("Ann");
  await expect(button(host, /^Ann as Osei Connected/)).toBeVisible();
  return { host, guest };
}

test("the host's choices reach the game, and Begin waits for a guest who is typing", async ({
  device,
  meeting,
}) => {
  const { host, guest } = await hostAndTypingGuest(device, meeting);
  await tap(host, /^Read this aloud/, "We have heard it", /^Adult themes/, "Gun", "We are agreed");
  await tap(host, /^Tell your dreams/, "Marrow", /^Marrow Free/, "Move up");
  await unfold(host, "Other readings of the rules");
  await tap(host, "they go back and play goes on");
  await expectAccessible(host);
  await tap(host, "Begin, for everyone");
  await expect(host.getByText("Ann is still writing.")).toBeVisible();
  await expect(guest.getByText("The others are ready.")).toBeVisible();

  await expect(nameField(guest)).toBeFocused();
  await guest.keyboard.type("abel");
  await tap(guest, "Done");
  await expect
    .poll(async () => (await saveOn(guest)).game)
    .toMatchObject({
      players: [{ name: "Wren" }, { name: "Marrow" }, { name: "Annabel" }],
      voyager: 1,
      struck: ["Gun"],
      switches: { lastDiceReturn: true },
    });
  await expect(guest.getByText("The game began while")).toBeHidden();
});

test("Begin anyway tells the guest where their words are", async ({ device, meeting }) => {
  const { host, guest } = await hostAndTypingGuest(device, meeting);
  await tap(host, "Begin, for everyone", "Not yet", "Begin, for everyone", "Begin anyway");
  await expect(guest.getByRole("alert")).toHaveText(
    "The game began while you were writing. Everything that you had typed is in it.",
  );
});

test("an open seat keeps its words when another device overwrites it or removes it", async ({
  device,
  meeting,
}) => {
  const { host, guest } = await hostAndTypingGuest(device, meeting);
  await tap(host, /^Wren Free/, "Done", /^Marrow Free/);
  await tap(guest, "Done", /^Marrow Free/);
  await nameField(guest).fill("Bo");
  await expect(nameField(host)).toHaveValue("Bo");
  await nameField(host).fill("Cy");
  await expect(guest.getByText("Bo as Marrow is put aside.")).toBeVisible();
  await tap(guest, "Put it back");
  await expect(nameField(host)).toHaveValue("Bo");

  await nameField(guest).focus();
  await tap(host, "Remove");
  await expect(guest.getByText("Someone has removed this seat.")).toBeVisible();
  await guest.keyboard.press("End");
  await guest.keyboard.type("b");
  await expect(button(host, /^Bob as Marrow Free/)).toBeVisible();
  await expect(button(host, "Cy, put aside")).toBeVisible();
});

test("a shorter night reaches every device, and Leave erases the table's key", async ({
  device,
  meeting,
}) => {
  const { host, guest } = await hostAndTypingGuest(device, meeting);
  await tap(host, /^A shorter night/);
  await tap(guest, "Done");
  await expect(guest.getByText("a kitty of 18 dice")).toBeVisible();
  const keys = () =>
    guest.evaluate(() => Object.keys(localStorage).filter((key) => /visit:/.test(key)));
  expect(await keys()).not.toEqual([]);
  await guest.getByRole("link", { name: "Leave" }).click();
  await expect(button(guest, "Begin in Midnight")).toBeVisible();
  await expect.poll(keys).toEqual([]);
  await tap(host, "Begin, for everyone");
  await expect.poll(async () => (await saveOn(host)).game?.kitty).toBe(18);
});
