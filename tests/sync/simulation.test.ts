import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { seatingConfig } from "#islands/midnight-and-sea/play/seating-config.ts";
import { sum } from "#rules/dice.ts";
import { diceBySpot, SPOT } from "#rules/midnight-and-sea/events.ts";
import { parseStored } from "#saves/format/parse.ts";
import { addProse, editProse, openPassageText } from "#saves/journal/journal.ts";
import { stableJson } from "#saves/save.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { CROSSING_MS } from "#sync/device.ts";
import { TICK_MS } from "#sync/peer.ts";
import { HEARTBEAT_MS } from "#sync/presence.ts";
import { headChange, madeBy, textOf } from "#sync/reconcile.ts";
import { chance, runs } from "../support/chance.ts";
import { network, sharedPart } from "../support/network.ts";
import { seaMoves } from "../support/sea-player.ts";
import { sixHoursMoves } from "../support/six-hours-player.ts";
import { does, newEvening, newVoyage } from "../support/story.ts";

const GAMES = Number(process.env.GAMES ?? runs(120));
const FIRST_SEED = Number(process.env.SEED ?? 1);

const voyage = {
  definition: midnightAndSea,
  moves: seaMoves,
  decisionOf: seatingConfig.decisionOf,
  // A game costs the square of its devices, so most have few.
  devicesFor: (seed, random) => (seed % 30 === 9 ? 8 : 2 + random.below(3)),
  start: (random) => newVoyage(2 + random.below(4)),
  checkDice(before, after, events) {
    const dice = (game) => sum([...diceBySpot(game).values()]);
    const crossing = (end) =>
      sum(events.map((event) => (event[end] === SPOT.outside ? event.count : 0)));
    assert.equal(dice(after), dice(before) + crossing("from") - crossing("to"), "the dice");
  },
};
const evening = {
  definition: sixHours,
  moves: sixHoursMoves,
  asks: true,
  devicesFor: (_, random) => 2 + random.below(2),
  start: newEvening,
};

/** Plays one whole game. With `dropsBranches`, the branch that is not followed is saved nowhere, as in release 2. */
function simulate(seed, { dropsBranches = false } = {}) {
  const { definition, moves, devicesFor, start, checkDice, ...rules } =
    seed % 3 === 1 ? evening : voyage;
  const random = chance(Math.imul(seed, 2654435761));
  const net = network(definition, random, rules);
  const devices = devicesFor(seed, random);
  const words = new Set();
  /** Each move that a player was shown as made. */
  const shown = [];
  let typed = 0;
  const word = () => [...words.add(`<${++typed}>`)].at(-1);
  const passageOf = (save) => random.pick(save.journal.filter(({ prose }) => prose));
  const mayMove = ({ online, device }) => !device.fork() && (!online || device.isCaughtUp());
  const choose = (phone) => (random.flip() ? phone.followOwn() : phone.followOther());

  const deeds = {
    move(phone, { game }) {
      if (!mayMove(phone) || definition.isOver(game)) return;
      const move = moves(game, random).find((one) => definition.play(game, one).ok);
      if (["frame", "epilogue"].includes(move.type)) {
        const prose = (phone.save().drafts[`${move.type}.text`] ?? "") + word();
        phone.does(does.type({ [`${move.type}.text`]: prose }));
        phone.play(move, { form: move.type, prose });
      } else phone.play(move);
      shown.push({ phone, node: phone.device.head(), move });
    },
    write: (phone, save) => phone.does(does.write(openPassageText(save) + word())),
    insert(phone, save) {
      const { id, part } = random.pick(save.journal);
      phone.does((now) => addProse(now, part, word(), id));
    },
    edit(phone, save) {
      const passage = passageOf(save);
      if (passage) phone.does((now) => editProse(now, passage.id, passage.prose + word()));
    },
    rubOut(phone, save) {
      const { id, prose = "" } = passageOf(save) ?? {};
      const [, rest, last] = /^(.*)(<\d+>)$/.exec(prose) ?? [];
      if (words.delete(last)) phone.does((now) => editProse(now, id, rest));
    },
    undo: (phone) => mayMove(phone) && phone.does(does.undo),
    redo: (phone) => mayMove(phone) && phone.does(does.redo),
    tunnel: (phone) => phone.cutOff(),
    reload: (phone) => phone.reload({ connect: random.flip() }),
    forget: () => random.flip(3) && net.restartRelay(),
  };
  const urges = { move: 45, write: 3, edit: 2, undo: 2 };
  const bag = Object.keys(deeds).flatMap((deed) => Array(urges[deed] ?? 1).fill(deed));

  const host = net.join();
  host.device.begin(start(random));
  while (net.phones.length < devices - 1) net.join();
  net.run(1000);
  net.stormy = true;
  for (let turn = 0; ; turn++) {
    assert(turn < 20_000, "the game does not end");
    if (turn === 10) net.join();
    const phone = random.pick(net.phones);
    if (!phone.online && random.flip(4)) phone.connect();
    if (phone.device.fork() && random.flip()) choose(phone);
    const save = phone.save();
    if (save) deeds[random.pick(bag)](phone, save);
    if (save && definition.isOver(phone.save().game)) break;
    for (let rounds = random.below(4); rounds; rounds--) net.deliver();
    if (random.flip()) net.pass(TICK_MS * (1 + random.below(8)));
  }

  function reunite() {
    net.stormy = false;
    for (const phone of net.phones) if (!phone.online) phone.connect();
    net.settle();
    for (let asked; (asked = net.phones.find(({ device }) => device.fork())); net.settle())
      choose(asked);
  }
  reunite();
  // The branch on which somebody saw the end may not be the one that goes on.
  while (!definition.isOver(host.save().game)) deeds.move(host, host.save());
  reunite();

  const saves = net.phones.map((phone) => phone.save());
  const agreed = sharedPart(saves[0]);
  for (const save of saves) assert(sharedPart(save) === agreed, "the devices disagree");
  assert(parseStored(JSON.stringify(saves[0]), [definition]).lostHistory === false);
  const late = net.join();
  for (const phone of net.phones) if (phone !== late) phone.cutOff();
  net.settle();
  assert(sharedPart(late.save()) === agreed, "the room alone is not enough to join from");

  const copies = dropsBranches ? [] : net.phones.flatMap(({ copies }) => copies);
  const notices = net.phones.flatMap((phone) => phone.notices());
  const everywhere = JSON.stringify([
    [...saves, ...copies].map(({ journal, drafts }) => [journal.map(({ prose }) => prose), drafts]),
    notices.map(({ words, mine }) => [words, mine]),
  ]);
  for (const one of words) assert(everywhere.includes(one), `the word ${one} is lost`);

  // A move that was later undone is no longer in a journal, so the saved games' commits are searched.
  const bodies = new Map(net.commits);
  const savedHeads = [
    host.device.head(),
    ...(dropsBranches ? [] : net.phones.flatMap(({ copiedHeads }) => copiedHeads)),
  ];
  const saved = new Set(
    savedHeads.flatMap((head) => headChange(undefined, head).joined.map(({ id }) => id)),
  );
  const savedCommits = [...saved].flatMap((id) => bodies.get(id) ?? []);
  for (const { phone, node, move } of shown) {
    if (saved.has(node.id) || savedCommits.some(({ commit }) => commit.origin === node.id))
      continue;
    const versions = [...bodies.values()].filter(
      ({ id, commit }) => id === node.id || commit.origin === node.id,
    );
    // Two devices that make the same move, each before it has heard of the other's, have made one move.
    // A device that misses a packet hears of it from a heartbeat, and the storm can drop one of those too.
    const before = new Set(headChange(undefined, node.parent).joined.map(({ id }) => id));
    const twins = [...bodies.values()].filter(
      (other) =>
        !before.has(other.id) &&
        stableJson(other.commit.move) === stableJson(move) &&
        (versions.includes(other) ||
          (!other.commit.apart &&
            versions.some(
              ({ time }) => Math.abs(time - other.time) < 2 * HEARTBEAT_MS + CROSSING_MS,
            ))),
    );
    const texts = twins.map(({ commit }) => textOf(madeBy(commit)?.entry));
    const isTold = phone
      .notices()
      .some((notice) => notice.type === "crossed" && texts.includes(notice.move));
    assert(isTold || twins.some(({ id }) => saved.has(id)), `the move ${move.type} is lost`);
  }

  for (const { commit, before, after } of savedCommits.filter(({ commit }) => commit.move)) {
    const played = definition.play(before, commit.move);
    assert.equal(
      stableJson(after),
      stableJson(played.game),
      "a commit is not what the rules would give",
    );
    checkDice?.(before, after, played.events);
  }
  const count = (type) => notices.filter((notice) => notice.type === type).length;
  const remade = savedCommits.filter(({ commit }) => commit.origin).length;
  return {
    devices,
    moves: shown.length,
    words: words.size,
    crossed: count("crossed"),
    parted: count("parted"),
    remade,
  };
}

test(
  "in whole games over a stormy network, all devices agree, and no move or word is lost",
  { timeout: GAMES * 15_000 },
  () => {
    const games = Array.from({ length: GAMES }, (_, at) => {
      try {
        return simulate(FIRST_SEED + at);
      } catch (error) {
        throw new Error(`Game ${FIRST_SEED + at}: ${error.message}`, { cause: error });
      }
    });
    const total = (name) => sum(games.map((game) => game[name]));
    expect(Math.max(...games.map(({ devices }) => devices)), "the most devices at a table").toBe(8);
    for (const name of ["moves", "words", "crossed", "parted"])
      expect(total(name), name).toBeGreaterThan(GAMES);
    expect(total("remade")).toBeGreaterThan(0);
  },
);

test.each([1, 3])(
  "the same test fails if the branch that is not followed is dropped: game %i",
  (seed) => {
    expect(() => simulate(seed, { dropsBranches: true })).toThrow(/is lost/);
  },
);
