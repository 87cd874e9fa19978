import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { sum } from "#rules/dice.ts";
import { diceBySpot, SPOT } from "#rules/midnight-and-sea/events.ts";
import { parseStored } from "#saves/format/parse.ts";
import { addProse, editProse, openPassageText } from "#saves/journal/journal.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { CATCH_UP_MS, TICK_MS } from "#sync/peer.ts";
import { chance } from "../support/chance.ts";
import { network, sharedPart } from "../support/network.ts";
import { seaMoves } from "../support/sea-player.ts";
import { sixHoursMoves } from "../support/six-hours-player.ts";
import { does, newEvening, newVoyage } from "../support/story.ts";

const GAMES = Number(process.env.GAMES ?? 1000);

const voyage = {
  kind: midnightAndSea,
  moves: seaMoves,
  mostDevices: 8,
  /** Most tables are opened late in the evening, with a thin kitty, so that a thousand can end. */
  start(random, devices, whole) {
    const save = newVoyage(Math.min(devices, 2 + random.below(7)));
    return whole ? save : { ...save, game: { ...save.game, kitty: 1 + random.below(2) } };
  },
  checkDice(before, after, events) {
    const dice = (game) => sum([...diceBySpot(game).values()]);
    const crossing = (end) =>
      sum(events.map((event) => (event[end] === SPOT.outside ? event.count : 0)));
    assert.equal(dice(after), dice(before) + crossing("from") - crossing("to"), "the dice");
  },
};
const evening = { kind: sixHours, moves: sixHoursMoves, mostDevices: 3, start: newEvening };

function simulate({ kind, moves, mostDevices, start, checkDice }, seed, tally) {
  const random = chance(Math.imul(seed, 2654435761));
  const net = network(kind, random);
  // A game costs the square of its devices, so most have few.
  const devices = 2 + random.below(random.flip(5) ? mostDevices - 1 : 2);
  const words = new Set();
  let typed = 0;
  const word = () => [...words.add(`<${++typed}>`)].at(-1);
  const passageOf = (save) => random.pick(save.journal.filter(({ prose }) => prose));

  const deeds = {
    move(phone, { game }) {
      const move = !kind.isOver(game) && moves(game, random).find((one) => kind.play(game, one).ok);
      if (!move || !["frame", "epilogue"].includes(move.type)) return move && phone.play(move);
      const prose = (phone.save().drafts[`${move.type}.text`] ?? "") + word();
      phone.does(does.type({ [`${move.type}.text`]: prose }));
      phone.play(move, { form: move.type, prose });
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
    undo: (phone) => phone.does(does.undo),
    redo: (phone) => phone.does(does.redo),
    signal: (phone) => phone.online && phone.cutOff(),
    reload: (phone) => phone.reload(),
    forget: () => net.kept.clear(),
  };
  const urges = { move: 30, write: 2, edit: 2, signal: 2 };
  const bag = Object.keys(deeds).flatMap((deed) => Array(urges[deed] ?? 1).fill(deed));

  const host = net.join();
  host.device.begin(start(random, devices, seed % 200 === 0));
  while (net.phones.length < devices - 1) net.join();
  net.drain();
  net.pass(CATCH_UP_MS);
  net.drain();
  net.stormy = true;
  for (let turn = 0; ; turn++) {
    assert(turn < 20_000, "the game does not end");
    if (turn === 2) net.join();
    const phone = random.pick(net.phones);
    if (!phone.online && random.flip()) phone.connect();
    const save = phone.save();
    if (save) deeds[random.pick(bag)](phone, save);
    if (save && kind.isOver(phone.save().game)) break;
    for (let rounds = 1 + random.below(8); rounds; rounds--) net.deliver();
    if (random.flip(4)) net.pass(TICK_MS * (1 + random.below(8)));
  }
  net.stormy = false;
  for (const phone of net.phones) if (!phone.online) phone.connect();
  net.settle();
  // The line on which somebody saw the end may have lost.
  while (!kind.isOver(host.save().game)) deeds.move(host, host.save());
  net.drain();

  const saves = net.phones.map((phone) => phone.save());
  const agreed = sharedPart(saves[0]);
  for (const save of saves) assert(sharedPart(save) === agreed, "the devices disagree");
  const line = host.device.line();
  for (const { step, before, position } of line.filter(({ step }) => step.move)) {
    const played = kind.play(before.position.game, step.move);
    assert.deepEqual(position.game, played.game, "a step is not what the rules would give");
    checkDice?.(before.position.game, position.game, played.events);
  }
  const story = saves[0].journal.map(({ prose }) => prose).join();
  const forms = saves.map(({ drafts }) => Object.values(drafts)).join();
  for (const one of words) assert((story + forms).includes(one), `${one} is lost`);
  if (seed % 20 === 0) assert(parseStored(JSON.stringify(saves[0]), [kind]).lostHistory === false);
  tally.steps += line.length;
  tally.words += words.size;
  tally.races += sum(net.phones.map(({ crossed }) => crossed.length));
  tally.most = Math.max(tally.most, net.phones.length);
}

test("in 1,000 stormy games all devices agree, the dice add up, and no typed word is lost", () => {
  const tally = { steps: 0, words: 0, races: 0, most: 0 };
  for (let seed = 1; seed <= GAMES; seed++)
    try {
      simulate(seed % 100 === 1 ? evening : voyage, seed, tally);
    } catch (error) {
      throw new Error(`Game ${seed}: ${error.message}`, { cause: error });
    }
  expect(tally.most, "the most devices at a table").toBe(8);
  for (const count of [tally.steps, tally.words, tally.races]) expect(count).toBeGreaterThan(GAMES);
});
