import { expect, test as base } from "@playwright/test";
import { serve, siteHandler } from "#cli/server.ts";
import { serveWithRelay } from "#cli/site.ts";
import { button, PHONE, press, tap } from "./browser.ts";
import { BASE, SITE } from "./build.ts";
import { ADDRESS, IN_SCENE, writing } from "./open-game.ts";
import { embedded, mosquitto } from "./relays.ts";
import { seedGames, storedGames } from "./shelf.ts";

/** A made-up name for loopback. On plain HTTP it is no secure context, like a home network's address. */
const HOME = "home.test";

async function staticHost(startRelay) {
  const server = await serve(siteHandler(SITE), 0, "127.0.0.1");
  let running = await startRelay();
  return {
    site: `http://${HOME}:${server.address().port}${BASE}`,
    relay: running.address.replace("127.0.0.1", "relay.test"),
    off: () => running.stop(),
    on: async () => (running = await startRelay(running.port)),
    close() {
      server.close().closeAllConnections();
      return running.stop();
    },
  };
}

/** Each way of meeting gives the site's address, the relay's if it must be chosen, and a power switch. */
const MEETINGS = {
  async "the embedded relay"() {
    let running = await serveWithRelay(SITE, 0, "127.0.0.1");
    const { port } = running.server.address();
    return {
      site: `http://${HOME}:${port}${BASE}`,
      off: () => running.stop(),
      on: async () => (running = await serveWithRelay(SITE, port, "127.0.0.1")),
      close: () => running.stop(),
    };
  },
  Mosquitto: () => staticHost(mosquitto),
  "a relay elsewhere": () => staticHost(embedded),
};

/** `device()` opens a browser profile of its own. Any error in one fails the test, but a lost connection. */
export const test = base.extend({
  over: ["the embedded relay", { option: true }],
  async meeting({ over }, use) {
    const meeting = await MEETINGS[over]();
    await use(meeting);
    await meeting.close();
  },
  async device({ browser, meeting }, use) {
    const [contexts, faults] = [[], []];
    await use(async (options = PHONE) => {
      const usual = { baseURL: meeting.site, reducedMotion: "reduce" };
      const context = await browser.newContext({ ...usual, ...options });
      contexts.push(context);
      context.on("console", (said) => said.type() === "error" && faults.push(said.text()));
      context.on("weberror", (error) => faults.push(error.error().stack));
      const page = Object.assign(await context.newPage(), { sockets: [] });
      return page.on("websocket", (socket) => page.sockets.push(socket.url()));
    });
    for (const context of contexts) await context.close();
    expect(faults.filter((fault) => !/^WebSocket connection to/.test(fault))).toEqual([]);
  },
});

/** Follows "Play on several devices" or its like to the invitation. */
export async function invitationFrom(page, { relay }) {
  if (relay) {
    await page.getByLabel("Or a relay of your own").fill(relay);
    await tap(page, "Use it");
  }
  await expect(page.getByRole("img", { name: "A QR code that opens this table" })).toBeVisible();
  return page.getByLabel("Whoever has this link can join").inputValue();
}

export async function accept(page, link, { relay }) {
  await page.goto(link);
  if (relay) await tap(page, `Join through ${new URL(relay).host}`);
}

/** Puts a page's connections to its relay behind a switch. Call it before the page connects. */
export async function tunnelFor(page) {
  let hasSignal = true;
  const sockets = [];
  await page.routeWebSocket(/(relay|mqtt)$/, (socket) => {
    if (hasSignal) sockets.push(socket, socket.connectToServer());
    else socket.close();
  });
  return {
    async enter() {
      hasSignal = false;
      for (const socket of sockets.splice(0)) await socket.close();
      await expect(button(page, "Not connected")).toBeVisible();
    },
    leave: () => void (hasSignal = true),
  };
}

export async function shareEvening(page, meeting) {
  await seedGames(page, [IN_SCENE]);
  await page.goto(ADDRESS);
  await writing(page).fill("The candles gutter.");
  await tap(page, "Menu", "Continue on another device");
  const link = await invitationFrom(page, meeting);
  await closeDrawer(page);
  return link;
}

export const expectDevices = (page, count) =>
  expect(button(page, `${count} device${count > 1 ? "s" : ""} connected`)).toBeVisible();

export const closeDrawer = (page) =>
  press(page.getByRole("dialog").getByRole("button", { name: "Close" }));

const savesOn = async (page) => (await storedGames(page)).map((text) => JSON.parse(text));
const isCopy = ({ title }) => title.endsWith("(played apart)");

/** A device's one saved game, apart from those of `copiesOn`. */
export const saveOn = async (page) => (await savesOn(page)).find((save) => !isCopy(save)) ?? {};

/** The branches that a device has saved as games of their own. */
export const copiesOn = async (page) => (await savesOn(page)).filter(isCopy);

/** Waits until every device has saved the same game and story, and returns that. */
export async function expectSame(pages) {
  let saves;
  await expect(async () => {
    saves = (await Promise.all(pages.map(saveOn))).map(({ title, game, journal }) => ({
      title,
      game,
      journal,
    }));
    expect(saves[0].game).toBeDefined();
    for (const save of saves) expect(save).toEqual(saves[0]);
  }).toPass({ timeout: 30_000 });
  return saves[0];
}
