import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { sum } from "#rules/dice.ts";
import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  GAMES,
  tap,
} from "../support/browser.ts";
import { SITE } from "../support/build.ts";
import {
  accept,
  closeDrawer,
  expectDevices,
  expectSame,
  invitationFrom,
  saveOn,
  shareEvening,
  test,
} from "../support/devices.ts";
import { writing } from "../support/open-game.ts";
import { MOSQUITTO } from "../support/relays.ts";
import { offerFile, storedGames } from "../support/shelf.ts";
import { board, expectStep, winStep } from "../support/table.ts";

const MARKUP = `<img src=x onerror="alert(1)">`;

/** Makes the next move on the device that shows its controls, while another waits for it. */
async function playOn(phones, step) {
  const [name] = step.split(",");
  const page = phones[name];
  await expectStep(page, step);
  const other = Object.values(phones).find((one) => one !== page);
  await expect(
    other.getByText(new RegExp(`(Waiting for|Listen to) ${name}`)).first(),
  ).toBeVisible();
  await winStep(page, step, `So ends ${name}. ${MARKUP}`);
}

async function playUntil(phones, end) {
  let page = Object.values(phones)[0];
  for (let step; !end.test((step = await board(page).getAttribute("aria-label")));) {
    await playOn(phones, step);
    page = phones[step.split(",")[0]];
  }
}

for (const over of ["the embedded relay", "Mosquitto"])
  test.describe(`over ${over}, on plain HTTP`, () => {
    test.use({ over });
    test.skip(over === "Mosquitto" && !MOSQUITTO, "MOSQUITTO is not set");

    test("four devices play a whole game, whatever befalls them and the relay", async ({
      device,
      meeting,
    }) => {
      test.slow();
      const [host, wren, osei, marrow, late] = await Promise.all(
        [1, 2, 3, 4, 5].map(() => device()),
      );
      await host.goto("midnight-and-sea/play/");
      expect(await host.evaluate(() => isSecureContext)).toBe(false);
      await tap(host, "3 players", "Play on several devices");
      const link = await invitationFrom(host, meeting);

      await test.step("friends take seats at once, and a reload keeps a half-made one", async () => {
        await Promise.all([wren, osei, marrow].map((page) => accept(page, link, meeting)));
        await tap(host, "Another seat", "Done");
        await tap(wren, /^Wren Free/);
        await tap(osei, /^Osei Free/, "Make a new one");
        await expect(button(host, /^Unnamed Connected Still being dreamed/)).toBeVisible();
        await tap(osei, "Back to the characters", /^Osei A /, "Done");
        await tap(marrow, /^Marrow Free/, "Done");
        await wren.getByLabel("Player's name").fill("Ann");
        await wren.reload();
        await expect(button(wren, /^Ann as Wren You/)).toBeVisible();
        await expect(button(osei, /^Ann as Wren Connected/)).toBeVisible();
        await tap(osei, "Begin, for everyone");
        await expectDevices(host, 4);
        await expect(wren.getByText("Your turn to speak")).toBeVisible();
        await expect(osei.getByText("Listen to Ann")).toBeVisible();
        await tap(wren, "Next: Osei");
        await expect(osei.getByText("Your turn to speak")).toBeVisible();
        await tap(osei, "Skip the introductions");
        await expectStep(wren, /frame/);
      });
      const phones = { Ann: wren, Osei: osei, Marrow: marrow, Juno: host };

      await test.step("a reload in mid-roll comes back to the seat and the dice typed", async () => {
        await playUntil(phones, /roll/);
        await wren.getByRole("checkbox", { name: "Real dice" }).check();
        await wren.getByLabel(/^Faces of/).fill("6 6");
        await wren.reload();
        await expect(wren.getByLabel(/^Faces of/)).toHaveValue("6 6");
        await playUntil(phones, /divide/);
        for (const page of Object.values(phones))
          await expect(board(page).getByRole("img", { name: /6/ }).first()).toBeVisible();
      });

      await test.step("the relay restarts empty, and a move made meanwhile stands", async () => {
        await meeting.off();
        await expect(wren.getByText(/cannot be reached.*The game is saved here/)).toBeVisible();
        await tap(wren, /^Take them/);
        await meeting.on();
        await expectDevices(osei, 4);
        await expectStep(osei, /reward/);
      });

      await test.step("the first device goes for good, and a late one takes its seat", async () => {
        await host.close();
        await accept(late, link, meeting);
        await tap(late, /^Juno Free/);
        await expectDevices(late, 4);
        phones.Juno = late;
      });

      await playUntil(phones, /The tide is out/);
      const { game, journal } = await expectSame(Object.values(phones));
      expect(game).toMatchObject({ phase: "ended", kitty: 0 });
      expect(
        journal.flatMap(({ prose }) => prose?.match(/(?<=^So ends )\w+/) ?? []).sort(),
      ).toEqual(Object.keys(phones).sort());
      await tap(late, "Read the story");
      await expect(late.getByText(`So ends Ann. ${MARKUP}`)).toBeVisible();
    });

    test("an evening goes on at another device, and its file rejoins or goes its own way", async ({
      device,
      meeting,
    }) => {
      const [laptop, phone, friend] = await Promise.all([1, 2, 3].map(() => device()));
      const link = await shareEvening(laptop, meeting);
      await accept(phone, link, meeting);
      await expect(phone.getByText("The candles gutter.").first()).toBeVisible();
      await writing(phone).fill("On the train.");
      await expect(laptop.getByText("On the train.").first()).toBeVisible();
      await expectSame([laptop, phone]);

      await friend.goto("six-hours/play/");
      await offerFile(friend, (await storedGames(phone))[0]);
      if (meeting.relay) {
        await expect(
          friend.getByRole("heading", { name: "This game is at a table" }),
        ).toBeVisible();
        expect(friend.sockets).toEqual([]);
        await tap(friend, /^Join through/);
      }
      await tap(friend, "3 devices connected", "Leave the table, and go on at this screen");
      await writing(friend).fill("Alone.");
      await expectDevices(phone, 2);
      await expect.poll(async () => JSON.stringify(await saveOn(friend))).toContain("Alone.");
      expect((await saveOn(friend)).table).toBeUndefined();
      expect(
        await friend.evaluate(() => JSON.stringify(localStorage)),
        "the key is erased",
      ).not.toContain(link.slice(-64));
      expect(JSON.stringify(await expectSame([laptop, phone]))).not.toContain("Alone.");
    });
  });

test("in mid-game anyone calls a slip, each phone gives its award, and an absent player is covered", async ({
  device,
  meeting,
}) => {
  const [host, marrow, juno] = await Promise.all([1, 2, 3].map(() => device()));
  await host.goto("midnight-and-sea/play/");
  await tap(
    host,
    "4 players",
    "Audience",
    "Begin in Midnight",
    "Skip the introductions",
    "The scene is set",
  );
  await tap(host, "Menu", "Play on several devices");
  const link = await invitationFrom(host, meeting);
  await tap(host, /^Wren Free/);
  await expectAccessible(host);
  await expectNoSidewaysScroll(host);
  await closeDrawer(host);
  for (const [page, seat] of [
    [marrow, /^Marrow Free/],
    [juno, /^Juno Free/],
  ]) {
    await accept(page, link, meeting);
    await tap(page, seat);
  }
  await tap(host, "The seats");
  await expect(button(host, /Marrow.*, connected/)).toBeVisible();
  await expect(button(host, /Osei.*, not connected/)).toBeVisible();
  await closeDrawer(host);

  await tap(juno, "Slip!");
  await expectStep(host, /slip/);
  await tap(host, "Undo");
  await expect(juno.getByText(/^Wren undid/)).toBeVisible();
  const phones = { Wren: host, Marrow: marrow, Juno: juno };
  await playOn(phones, "Wren, choose, and tell us how");
  await tap(marrow, "Play for Osei", /^Stake 3/);
  await expectStep(host, /roll/);
  await playUntil(phones, /Audience/);

  const before = (await expectSame([host, marrow, juno])).game.kitty;
  await tap(marrow, "Marrow gives Wren a die");
  await tap(juno, "Juno gives Wren a die");
  await Promise.all([marrow, juno].map((page) => tap(page, "Give 1 die")));
  await expectStep(host, /frame/);
  expect((await expectSame([host, marrow, juno])).game.kitty).toBe(before - 2);
});

test("a second tab takes the table over, with the same save", async ({ device, meeting }) => {
  const first = await device();
  const link = await shareEvening(first, meeting);
  await expect.poll(async () => (await saveOn(first)).table?.since).toBeDefined();
  const second = await first.context().newPage();
  await second.goto(link);
  await expect(first.getByRole("heading", { name: /open in another tab/ })).toBeVisible();
  await expectDevices(second, 1);
  expect(await storedGames(second)).toHaveLength(1);
});

test(
  "a game that another tab takes off its table is not overwritten by the table",
  { tag: "@slow" },
  async ({ device, meeting }) => {
    const [laptop, phone] = await Promise.all([device(), device()]);
    await accept(phone, await shareEvening(laptop, meeting), meeting);
    await expectSame([laptop, phone]);
    const shelf = await laptop.context().newPage();
    await shelf.goto("games/");
    await offerFile(shelf, JSON.stringify({ ...(await saveOn(laptop)), table: undefined }));
    await tap(shelf, "Replace mine");
    await expectDevices(phone, 1);
    await writing(phone).fill("On the train.");
    await writing(laptop).fill("Alone.");
    await expect.poll(async () => JSON.stringify(await saveOn(laptop))).toContain("Alone.");
    expect((await saveOn(laptop)).table).toBeUndefined();
  },
);

test("a bad invitation or a damaged record says what is wrong, and harms no save", async ({
  device,
  meeting,
}) => {
  const [host, guest] = await Promise.all([device(), device()]);
  const link = await shareEvening(host, meeting);
  const flipped = link.slice(0, -1) + (link.endsWith("0") ? "1" : "0");
  for (const [bad, message] of [
    [link.slice(0, -9), "was cut short"],
    [link.replace("table=1", "table=2"), "newer version"],
    [flipped, "key does not fit"],
    [link.replace(/\.\w{24}(\w+)$/, `.${"0".repeat(24)}$1`), "Nobody is at this table"],
  ]) {
    await guest.goto(bad);
    await expect(guest.getByText(message)).toBeVisible();
  }
  await guest.goto(link.replace("six-hours", "midnight-and-sea"));
  await expect(guest.getByRole("alert")).toHaveText("Its table is playing Six Hours to Midnight.");
  await expect(guest.getByRole("link", { name: "Go to the table" })).toHaveAttribute(
    "href",
    link.slice(new URL(link).origin.length),
  );
  expect(await storedGames(guest)).toEqual([]);

  const save = await saveOn(host);
  await guest.goto("six-hours/play/");
  await offerFile(guest, JSON.stringify({ ...save, table: { ...save.table, since: "AcgH" } }));
  await expect(guest.getByRole("alert")).toContainText("record of the other devices is damaged");
  await tap(guest, "Go on at one screen");
  await expect(writing(guest)).toHaveValue("The candles gutter.");
});

test("on this computer alone, the invitation says how to let phones in", async ({
  device,
  meeting,
}) => {
  const page = await device();
  await page.goto(`${meeting.site.replace("home.test", "127.0.0.1")}midnight-and-sea/play/`);
  await tap(page, "Play on several devices");
  await expect(page.getByText(/Only this computer.*--host 0\.0\.0\.0/)).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test.describe("on a static host", () => {
  test.use({ over: "a relay elsewhere" });

  test("nothing is loaded until it is asked for, and no relay is contacted until it is chosen", async ({
    device,
    meeting,
  }) => {
    const [host, guest] = await Promise.all([device(), device()]);
    await host.goto("midnight-and-sea/play/", { waitUntil: "networkidle" });
    const scripts = [];
    host.on("response", (file) => file.url().endsWith(".js") && scripts.push(file.body()));
    await tap(host, "Play on several devices");
    for (const said of ["Run by EMQX", "It can see", "Nobody guarantees it"])
      await expect(host.getByText(said)).toBeVisible();
    await host.getByLabel("Or a relay of your own").fill("relay.test");
    await tap(host, "Use it");
    await expect(host.getByRole("alert")).toContainText("looks like wss://");
    await expectAccessible(host);
    expect(host.sockets).toEqual([]);
    await expect(host.getByText("HiveMQ")).toBeHidden();

    await test.step("a dead address is reported in sight, and can be corrected", async () => {
      await meeting.off();
      await host.getByLabel("Or a relay of your own").fill(meeting.relay);
      await tap(host, "Use it");
      await expect(host.getByRole("alert")).toContainText("cannot be reached");
      await expect(host.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
      await meeting.on();
    });

    await guest.goto(await invitationFrom(host, meeting), { waitUntil: "networkidle" });
    await expect(button(guest, /^Join through relay\.test/)).toBeVisible();
    await expectAccessible(guest);
    await expectNoSidewaysScroll(guest);
    expect([[...new Set(host.sockets)], guest.sockets]).toEqual([[meeting.relay], []]);
    const added = sum((await Promise.all(scripts)).map((body) => gzipSync(body).length));
    expect(added, "the libraries came only when asked for").toBeGreaterThan(100_000);
    expect(added).toBeLessThanOrEqual(180_000);
  });

  test("the owner's relay is offered by name", async ({ device, meeting }) => {
    const page = await device();
    await page.route("**/relay.json", (route) => route.fulfill({ json: { relay: meeting.relay } }));
    await page.goto("midnight-and-sea/play/");
    await tap(page, "Play on several devices");
    await expect(page.getByText(/owner has chosen relay\.test/)).toBeVisible();
    expect(page.sockets).toEqual([]);
    await tap(page, /^Open a table at relay\.test/);
    await expect(page.getByText(/1 device connected through relay\.test/)).toBeVisible();
  });
});

test("only the play pages' policy allows a connection to another host", () => {
  const pages = readdirSync(SITE, { recursive: true }).filter((file) => file.endsWith(".html"));
  const open = pages.filter((file) => /connect-src[^;]*wss?:/.test(readFileSync(join(SITE, file))));
  expect(open.sort()).toEqual(GAMES.map((game) => join(game, "play", "index.html")).sort());
});
