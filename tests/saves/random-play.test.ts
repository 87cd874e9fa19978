import * as fc from "fast-check";
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { fieldsOf as seaFields } from "#rules/midnight-and-sea/correctable-fields.ts";
import { fieldsOf as sixHoursFields } from "#rules/six-hours/correctable-fields.ts";
import { endingOf } from "#rules/six-hours/ending.ts";
import { parseStored } from "#saves/format/parse.ts";
import { addProse, editProse, openPassageText } from "#saves/journal/journal.ts";
import { makeMove } from "#saves/journal/undo.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { anySeed, chance, runs, seeded } from "../support/chance.ts";
import { seaMoves } from "../support/sea-player.ts";
import { sixHoursMoves } from "../support/six-hours-player.ts";
import { does, headingsOf, newEvening, newVoyage, toldIn } from "../support/story.ts";

const HOURS = [
  "Hour one",
  "Hour two",
  "Hour three",
  "Hour four",
  "Hour five",
  "Midnight",
  "The Gift",
];
const madeIn = ({ journal }, type) =>
  journal.filter(({ move, lines }) => move?.type === type && lines.length);

const sixHoursGame = {
  kind: sixHours,
  start: newEvening,
  moves: sixHoursMoves,
  fieldsOf: sixHoursFields,
  oftenCorrected: /^(Hour|Your reserve|Name|What are you hiding)/,
  rank: (part) => HOURS.indexOf(part),
  formOf: (_, move) => move.type === "answer" && move.question,
  check(save) {
    const { game } = save;
    const over = game.phase === "ended";
    assert.equal(madeIn(save, "end").length, Number(over), "endings");
    if (over) assert(toldIn(save).includes(endingOf(game).story), "the ending is out of date");
    const answers = madeIn(save, "answer").filter(({ move }) => move.question === "secret");
    assert(answers.length <= (game.answers.secret ? 1 : 0), "an answer appears twice");
    if (answers.length) assert(toldIn(save).join().includes(game.answers.secret), "a stale answer");
  },
};

const seaGame = {
  kind: midnightAndSea,
  start: newVoyage,
  moves: (game, random) => [
    ...(random.flip(25) ? [{ type: "end-early" }] : []),
    ...(game.phase === "ended" ? [] : seaMoves(game, random)),
  ],
  fieldsOf: seaFields,
  oftenCorrected: /^(Character's name|Kitty)/,
  rank: (part) => Number(/\d+/.exec(part)?.[0] ?? Infinity),
  formOf: (game, { type }) =>
    (type === "frame" && `frame${game.turn}`) || (type === "epilogue" && `seat${game.waiting[0]}`),
  check(save) {
    const { players, waiting } = save.game;
    const epilogues = madeIn(save, "epilogue");
    assert(
      epilogues.length + (epilogues.length ? waiting.length : 0) <= players.length,
      "epilogues",
    );
    save.journal.forEach(({ prose }, at) => {
      const seat = /<seat(\d) /.exec(prose ?? "")?.[1];
      if (seat === undefined) return;
      const above = save.journal.slice(0, at).findLast(({ lines }) => lines);
      assert(above.lines[0].text.includes(players[seat].sheet.name), "under the wrong character");
    });
  },
};

/** Plays one game at random. Each thing typed is a word of its own, which must never be lost. */
function playAtRandom({ kind, start, moves, fieldsOf, oftenCorrected, formOf }, random, inspect) {
  let save = start();
  let typed = 0;
  const expectedWords = new Set();
  const word = (label = "free") => {
    const text = `<${label} ${++typed}>`;
    expectedWords.add(text);
    return text;
  };
  const replacing = (text = "") =>
    text.match(/<[^>]*>/g)?.forEach((old) => expectedWords.delete(old));
  const play = (move, extras) => (save = makeMove(kind, save, move, extras).save);

  const actions = {
    move() {
      const move = moves(save.game, random).find((tried) => kind.play(save.game, tried).ok);
      const form = move && formOf(save.game, move);
      if (!form) return move && play(move);
      const prose = `${save.drafts[`${form}.text`] ?? ""}${word(form)}`;
      // A second answer is given in place of the first.
      replacing(save.game.answers?.[form]);
      save = does.type({ [`${form}.text`]: prose })(save);
      play(move.type === "epilogue" ? { ...move, told: true } : { ...move, text: prose }, {
        form,
        prose,
      });
    },
    write: () => (save = does.write(openPassageText(save) + word())(save)),
    insert() {
      const { id, part } = random.pick(save.journal);
      save = addProse(save, part, word(), id);
    },
    edit() {
      const passage = random.pick(save.journal.filter(({ prose }) => prose));
      if (passage) save = editProse(save, passage.id, passage.prose + word());
    },
    undo: () => (save = does.undo(save)),
    redo: () => (save = does.redo(save)),
    correct() {
      const fields = Object.entries(fieldsOf(save.game)).flatMap(([group, all]) =>
        all.map((field) => ({ ...field, group })),
      );
      const often = fields.filter(({ label }) => oftenCorrected.test(label));
      const { group, label, options, value } = random.pick(random.flip(4) ? fields : often);
      const text = /name|hiding/i.test(label)
        ? `Name${++typed}`
        : String(random.pick([2, 4, 5, 6, 6]));
      replacing(value);
      play({ type: "correct", group, label, value: options ? random.pick(options) : text });
    },
  };
  const weights = { move: 16, write: 3, insert: 1, edit: 1, undo: 3, redo: 2, correct: 2 };
  const bag = Object.entries(weights).flatMap(([action, weight]) => Array(weight).fill(action));
  for (let turn = 0; turn < 120; turn++) {
    const action = random.pick(bag);
    for (let run = /do$/.test(action) ? random.below(3) : 0; run >= 0; run--) {
      actions[action]();
      inspect(save, expectedWords);
    }
  }
  return save;
}

test.each([sixHoursGame, seaGame])(
  "after any moves, writing, undo and corrections, the story of $kind.id is that of the game as it stands",
  (game) => {
    const { kind, rank, check } = game;
    let timesOver = 0;
    function inspect(save, expectedWords) {
      const ranks = headingsOf(save).map(rank);
      assert(
        ranks.every((later, at) => !at || later > ranks[at - 1]),
        "headings out of order",
      );
      assert(
        ranks.at(-1) <= rank(kind.headingOf(kind.partOf(save.game))),
        "a heading from the future",
      );
      assert.equal(save.title, kind.titleOf(save.game));
      const [story, drafts] = [toldIn(save).join(), Object.values(save.drafts).join()];
      for (const word of expectedWords) {
        assert((story + drafts).includes(word), `${word} is lost`);
        assert.equal(story.indexOf(word), story.lastIndexOf(word), `${word} appears twice`);
      }
      check(save);
      timesOver += kind.isOver(save.game);
    }
    fc.assert(
      fc.property(anySeed, (seed) => {
        const text = JSON.stringify(playAtRandom(game, chance(seed), inspect));
        assert.deepEqual(parseStored(text, [kind]).save, JSON.parse(text));
      }),
      seeded(200),
    );
    expect(timesOver, "moments at which a game was over").toBeGreaterThan(runs(500));
  },
);
