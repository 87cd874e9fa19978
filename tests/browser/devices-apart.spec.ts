import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  tap,
} from "../support/browser.ts";
import {
  accept,
  closeDrawer,
  copiesOn,
  expectDevices,
  expectSame,
  invitationFrom,
  saveOn,
  shareEvening,
  test,
  tunnelFor,
} from "../support/devices.ts";
import { writing } from "../support/open-game.ts";
import { MOSQUITTO } from "../support/relays.ts";
import { expectStep, writeDown } from "../support/table.ts";

const SMALL_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true };
const proseIn = ({ journal }) => journal.flatMap(({ prose }) => prose ?? []);

/** A notice is wholly in sight, above the bar, and so is the dock. */
async function expectClearOfControls(page, notice) {
  await expect(notice).toBeInViewport({ ratio: 0.99 });
  const [box, bar] = await Promise.all(
    [notice, button(page, "Menu")].map((one) => one.boundingBox()),
  );
  expect(box.y + box.height).toBeLessThanOrEqual(bar.y);
  await expect(page.locator("[data-part~=dock]")).toBeInViewport({ ratio: 0.99 });
  await expectNoSidewaysScroll(page);
}

async function rollOnce(page) {
  await tap(page, /^Risk something/, /^Roll 3/, /^Place for me/, /^So be it/);
}

/** Two devices at the epilogues of a game, each of which plays for everyone. */
async function atEpilogues(home, away, meeting) {
  await home.goto("midnight-and-sea/play/");
  await tap(
    home,
    "2 players",
    "Begin in Midnight",
    "Skip the introductions",
    "Menu",
    "End the game early",
    /^We all agree/,
  );
  await tap(home, "Menu", "Play on several devices");
  const link = await invitationFrom(home, meeting);
  await closeDrawer(home);
  await accept(away, link, meeting);
  await tap(away, "Be the big screen");
  await expectDevices(home, 2);
}

async function tell(page, words) {
  await writeDown(page, words);
  await tap(page, "It is told");
}

for (const over of ["the embedded relay", "Mosquitto"])
  test.describe(`over ${over}`, { tag: over === "Mosquitto" ? "@slow" : [] }, () => {
    test.use({ over });
    test.skip(over === "Mosquitto" && !MOSQUITTO, "MOSQUITTO is not set");

    test("an evening that went two ways is chosen from, and both are saved", async ({
      device,
      meeting,
    }) => {
      const [laptop, phone] = await Promise.all([device(), device(SMALL_PHONE)]);
      const tunnel = await tunnelFor(phone);
      await accept(phone, await shareEvening(laptop, meeting), meeting);
      await expectSame([laptop, phone]);

      await tunnel.enter();
      await rollOnce(phone);
      await writing(phone).fill("I let her keep the glove.");
      await expectClearOfControls(
        phone,
        phone.getByRole("status").filter({ hasText: "cannot be reached" }),
      );
      await tap(laptop, "Undo");
      await writing(laptop).press("End");
      await writing(laptop).pressSequentially(" The orchestra has stopped.");
      tunnel.leave();

      await test.step("both devices are told, and neither loses the keyboard", async () => {
        for (const page of [laptop, phone]) {
          await expect(page.getByText("This evening went two ways.")).toBeVisible();
          await expect(writing(page)).toBeFocused();
        }
        await tap(laptop, "Choose");
        await expect(button(laptop, /^On your other device.*keep the glove/)).toBeVisible();
        await closeDrawer(laptop);
        await expectAccessible(laptop);
      });
      await tap(phone, "Choose");
      const choice = phone.getByRole("dialog", { name: "This evening went two ways" });
      await expect(button(choice, /^On this device.*moves.*keep the glove/)).toHaveAttribute(
        "aria-pressed",
        "true",
      );
      await expect(button(choice, /^On your other device.*1 move.*orchestra/)).toBeVisible();
      await expect(button(choice, "Go on from this one")).toBeInViewport({ ratio: 0.99 });
      await expectAccessible(phone);
      const [played, undone] = [await saveOn(phone), await saveOn(laptop)];
      await phone.reload();
      await tap(phone, "Go on from this one");

      await expect(laptop.getByRole("alert")).toContainText(
        "The move made here is in your saved games",
      );
      expect((await expectSame([laptop, phone])).game).toEqual(played.game);
      for (const page of [laptop, phone])
        expect(await copiesOn(page)).toMatchObject([
          { game: undone.game, journal: undone.journal },
        ]);
    });

    test("after the relay forgets, a device that is alone says that it may be behind", async ({
      device,
      meeting,
    }) => {
      const [laptop, phone] = await Promise.all([device(), device(SMALL_PHONE)]);
      await accept(phone, await shareEvening(laptop, meeting), meeting);
      await expectDevices(phone, 2);
      await expectSame([laptop, phone]);
      const addresses = [laptop.url(), phone.url()];
      await phone.goto("games/");
      await rollOnce(laptop);
      await laptop.goto("games/");
      await meeting.off();
      await meeting.on();

      await phone.goto(addresses[1]);
      const notice = phone
        .getByRole("status")
        .filter({ hasText: /may be behind.*last met the others on/ });
      await expectClearOfControls(phone, notice);
      await laptop.goto(addresses[0]);
      await expect(notice).toBeHidden();
      expect((await expectSame([laptop, phone])).journal.length).toBeGreaterThan(5);
    });
  });

test("a device that played apart is told, and can bring the table to its game", async ({
  device,
  meeting,
}) => {
  const [home, away] = await Promise.all([device(), device(SMALL_PHONE)]);
  const tunnel = await tunnelFor(away);
  await atEpilogues(home, away, meeting);
  await tunnel.enter();
  await tell(away, "Told in a tunnel.");
  await tell(away, "And again.");
  await tell(home, "Told at the table.");
  await expectStep(home, "Osei, tell your epilogue");
  tunnel.leave();

  await expect(away.getByRole("alert")).toContainText(
    "The 2 moves made here are in your saved games",
  );
  await expectClearOfControls(away, away.getByRole("alert"));
  expect(proseIn(await expectSame([home, away]))).toEqual(["Told at the table."]);
  expect((await copiesOn(away)).map(proseIn)).toEqual([["Told in a tunnel.", "And again."]]);
  await tap(away, "See it");
  await expectAccessible(away);
  await tap(away, "Bring the table to it");
  await expect(button(home, "Read the story")).toBeVisible();
  await tap(home, "Undo");
  await expectStep(away, "Osei, tell your epilogue");
});

test("a move that crosses another is named, and its words are kept; a watcher cannot undo", async ({
  device,
  meeting,
}) => {
  const [home, away] = await Promise.all([device(), device(SMALL_PHONE)]);
  /** While this is a list, both directions of the connection wait in it. */
  let held = null;
  await away.routeWebSocket(/relay$/, (socket) => {
    const server = socket.connectToServer();
    for (const [from, to] of [
      [socket, server],
      [server, socket],
    ])
      from.onMessage((data) => (held ? held.push(() => to.send(data)) : to.send(data)));
  });
  await atEpilogues(home, away, meeting);
  await writeDown(away, "Told too late.");
  await writeDown(home, "Told at the table.");
  held = [];
  await Promise.all([home, away].map((page) => tap(page, "It is told")));
  await expect.poll(async () => proseIn(await saveOn(home))).toEqual(["Told at the table."]);
  for (const send of held) send();
  held = null;

  await expect(away.getByRole("alert")).toContainText("Your words are kept: “Told too late.”");
  await expectClearOfControls(away, away.getByRole("alert"));
  await tap(away, "Add them to the story");
  await expect
    .poll(async () => proseIn(await expectSame([home, away])))
    .toEqual(["Told at the table.", "Told too late."]);

  await tap(away, "2 devices connected", "Only watch");
  await closeDrawer(away);
  await expect(button(away, "Undo")).toBeDisabled();
});

test("a device that is catching up says so, and cannot move", async ({ device, meeting }) => {
  const page = await device(SMALL_PHONE);
  await shareEvening(page, meeting);
  await expectDevices(page, 1);
  // The relay answers, but the greeting always comes back damaged.
  await page.routeWebSocket(/relay$/, (socket) =>
    socket.connectToServer().onMessage((data) => {
      if (data.includes("/live")) data[data.length - 1] ^= 1;
      socket.send(data);
    }),
  );
  await page.reload();
  await expect(button(page, "Undo")).toBeDisabled();
  await expectClearOfControls(page, page.getByRole("status").filter({ hasText: "Catching up" }));
  await tap(page, /^Risk something/, /^Roll 3/);
  await expect(page.getByRole("alert")).toContainText("Catching up with the table");
});

test("two edits of one word, made apart, are pointed out", async ({ device, meeting }) => {
  const [laptop, phone] = await Promise.all([device(), device(SMALL_PHONE)]);
  const tunnel = await tunnelFor(phone);
  await accept(laptop, await shareEvening(phone, meeting), meeting);
  await expectSame([laptop, phone]);
  await tunnel.enter();
  await writing(phone).fill("The candles glow.");
  await laptop.getByText("The candles gutter.").first().click();
  await laptop.keyboard.press("Control+A");
  await laptop.keyboard.insertText("The candles die.");
  tunnel.leave();

  await tap(phone, "Compare");
  await expect(phone.getByRole("dialog").getByText("The candles glow.")).toBeVisible();
  await phone.getByLabel("With both edits").fill("The candles glow, and die.");
  await tap(phone, "Keep it as it stands");
  await expect
    .poll(async () => proseIn(await expectSame([laptop, phone])))
    .toEqual(["The candles glow, and die."]);
});
