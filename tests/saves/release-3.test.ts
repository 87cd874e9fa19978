import { describe, expect, test, vi } from "vitest";
import * as v from "valibot";
import { fromBase64 } from "#saves/base64.ts";
import { contentsOf } from "#saves/files/read-file.ts";
import { typedWordsIn } from "#saves/typed-words.ts";
import { membershipOf } from "#state/devices/membership.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { restore } from "#state/shelf/import.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { readInvitation } from "#sync/invitation.ts";
import { createSetupMap } from "#sync/setup-map.ts";
import { chance } from "../support/chance.ts";
import { allStored, clearDatabase, freshBrowser } from "../support/database.ts";
import { agreed, network, sharedPart } from "../support/network.ts";
import { loadReleased, released, releasedLink } from "../support/released.ts";
import { after, does } from "../support/story.ts";

// The base path is part of every stored name, and is read as the site's modules load.
vi.hoisted(() => vi.stubEnv("BASE_URL", "/two-midnights/"));

freshBrowser();

const proseIn = (save) => save.journal.flatMap(({ prose }) => prose ?? []);
const typedIn = (save) => typedWordsIn(save.drafts).map(({ text }) => text);
const invitationTo = (game) => readInvitation(releasedLink(`shared-${game}`, 3)).invitation;

/** Every stored game, each of which has opened with all that its text holds. */
async function wholeGames() {
  const all = await allStored();
  for (const { save, text } of all) expect(save).toMatchObject(JSON.parse(text));
  return all.map(({ save }) => save);
}

async function gamesIn(browser) {
  await clearDatabase();
  await loadReleased(browser, 3);
  return wholeGames();
}

async function gamesFrom(file) {
  await restore(file, contentsOf(released(file, 3), Infinity));
  return wholeGames();
}

test("an exported evening has its prose, questions, manuscript, typed words and history", async () => {
  const [save] = await gamesFrom("six-hours.export.json");
  expect(save).toMatchObject(JSON.parse(released("six-hours.export.json", 3)));
  expect(proseIn(save)).toEqual([
    "He bows too low, and I see the key.",
    "It is warm from his pocket. גשם ירד.",
  ]);
  expect(typedIn(save)).toEqual(["He reads my letter alo"]);
  expect(Object.values(save.manuscript.wording)).toEqual(["palm the key"]);
  const first = after(save, Array(save.undo.length).fill(does.undo));
  expect(first.game.phase).toBe("event");
  expect(after(first, Array(save.undo.length).fill(does.redo)).game).toEqual(save.game);
});

test("a backup restores its shared game and its set-up", async () => {
  const [save] = await gamesFrom("backup.json");
  expect(save).toMatchObject(JSON.parse(released("backup.json", 3)).saves[0]);
  expect(save.game).toMatchObject({ turn: 2, shortKitty: 12, struck: ["Gun"] });
  expect(typedIn(save)).toEqual(["The bell has no clap"]);
});

test("a branch that was played apart is a game of its own, and its notice still waits", async () => {
  const games = await gamesIn("shared-six-hours-guest");
  const [save, copy] = [true, false].map((shared) => games.find(({ table }) => !!table === shared));
  expect(proseIn(copy).at(-1)).toBe("In the tunnel I think again.");
  const net = network(sixHours, chance(1), { invitation: invitationTo("six-hours") });
  expect(net.join("guest", { save, stored: save.table }).notices()).toMatchObject([
    { type: "parted", copy: copy.id },
  ]);
});

test("a table that had not begun gives its set-up to a newcomer", async () => {
  await loadReleased("gathering", 3);
  const invitation = invitationTo("midnight-and-sea");
  const net = network(midnightAndSea, chance(1), { invitation });
  net.join("guest", { stored: membershipOf(invitation).$state.get().value.gathering });
  const { device } = net.join();
  net.settle();
  const setup = JSON.stringify(createSetupMap(device.doc, () => {}).all(v.unknown()));
  for (const word of ["Ann", "Bo", "Gun"]) expect(setup).toContain(word);
});

describe.each([
  [sixHours, "The drawer is empty."],
  [midnightAndSea, "The last tram will not stop for her."],
])("a shared game of $0.id", (definition, lastPassage) => {
  const invitation = invitationTo(definition.id);
  const newNetwork = () => network(definition, chance(1), { invitation });
  const saveOn = async (device) =>
    (await gamesIn(`shared-${definition.id}-${device}`)).find(({ table }) => table);

  test("is rejoined by both devices at an empty relay, and goes on", async () => {
    const saves = [await saveOn("host"), await saveOn("guest")];
    const net = newNetwork();
    const [host] = saves.map((save, at) => net.join(`d${at}`, { save, stored: save.table }));
    expect(sharedPart(agreed(net))).toBe(sharedPart(saves[0]));
    host.does(does.undo);
    expect(agreed(net).redo).toHaveLength(1);
    expect(net.phones.flatMap(({ copies }) => copies)).toEqual([]);
  });

  test("is joined from what the relay retained, with nobody else there", async () => {
    const net = newNetwork();
    const room = JSON.parse(released(`shared-${definition.id}.room.json`, 3));
    for (const [topic, text] of Object.entries(room))
      net.publish({ topic, payload: fromBase64(text), retain: true });
    net.join();
    const [joined, host] = [agreed(net), await saveOn("host")];
    expect(proseIn(joined).at(-1)).toBe(lastPassage);
    expect([sharedPart(joined), joined.manuscript]).toEqual([sharedPart(host), host.manuscript]);
  });
});
