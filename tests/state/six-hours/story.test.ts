import { describe, expect, test } from "vitest";
import { QUESTIONS } from "#data/six-hours/questions.data.ts";
import { BLANK_LOVER } from "#rules/six-hours/cast.ts";
import { parseStored } from "#saves/format/parse.ts";
import { toPlainText } from "#saves/story/markdown.ts";
import { approved, buildStory, detailOf, withoutDice } from "#saves/story/story.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { storySource } from "#state/six-hours/story/source.ts";
import { fill } from "#state/six-hours/suggest.ts";
import { chance } from "../../support/chance.ts";
import { BLANK_GUEST, sixHoursMoves } from "../../support/six-hours-player.ts";
import { after, does, frozen, newEvening } from "../../support/story.ts";

const storyOf = (save) =>
  approved(
    buildStory(
      save,
      storySource(save, () => null),
    ),
  );
const textOf = (save) => toPlainText(withoutDice(storyOf(save)), "");
const open = (name) => parseStored(frozen(name), [sixHours]).save;

const scene = after(newEvening(), does.move({ type: "roll-event", face: 3 }));
const roll = (faces, plan = {}) => [
  does.move({ type: "roll", goal: "get the key", danger: "he wakes", second: 5, faces, ...plan }),
  ...[0, 1, 2].map((stake) => does.move({ type: "place", stake, die: stake })),
];
const settle = does.move({ type: "settle" });
const oriel = {
  ...BLANK_GUEST,
  name: "Oriel",
  mask: "a tin owl",
  station: "a spy",
  want: "a ship",
  secret: "is ruined",
};
const keepOriel = does.move({ type: "keep-guest", guest: oriel });
const question = { id: "why", text: "Why does Oriel stay?", about: "Oriel" };

describe("a roll", () => {
  test.each([
    [[6, 6, 6], "[Gamble won: get the key\nDanger avoided: he wakes]"],
    [[6, 1, 1], "[Gamble won: get the key\nDanger struck: he wakes\nDanger struck: a wound]"],
    [[3, 4, 3], "[Gamble half won: get the key\nDanger avoided: he wakes\nDanger struck: a wound]"],
    [[1, 1, 4], "[Gamble lost: get the key\nDanger struck: he wakes]"],
  ])("of %j shows every danger that struck, with the dice off too", (faces, text) =>
    expect(textOf(after(scene, roll(faces), settle))).toContain(text),
  );

  test("with nothing typed is a short record", () =>
    expect(textOf(after(scene, roll([6, 1, 1], { goal: "", danger: "" }), settle))).toContain(
      "[Gamble won\nDanger struck: a wound]",
    ));

  test("says that a danger is held, and later that it falls", () => {
    const hold = does.move({ type: "hold", stake: 2, held: true });
    const save = after(
      scene,
      roll([6, 6, 1]),
      hold,
      settle,
      does.move({ type: "bring-in", danger: 0 }),
    );
    expect(textOf(save)).toContain(
      "Danger still to come: a wound]\n\n[Danger struck at last: a wound]",
    );
  });

  test.each([
    ["", "the cost of an earlier gamble"],
    ["control: I lose my temper", "control: I lose my temper"],
  ])("tells a held danger of “%s” as “%s”", (danger, told) => {
    const save = after(
      scene,
      roll([6, 1, 6], { danger }),
      does.move({ type: "hold", stake: 1, held: true }),
      settle,
      does.move({ type: "bring-in", danger: 0 }),
    );
    expect(textOf(save)).toContain(`[Danger struck at last: ${told}]`);
  });

  test.each([
    [6, []],
    [1, []],
    [3, [does.move({ type: "rival-acts", act: 2, succeeds: true })]],
  ])("against an act, with a %i, tells the act once", (face, decision) => {
    const save = after(scene, roll([face, 6, 6], { goal: "", opposing: 2 }), settle, decision);
    expect(textOf(save).match(/humiliation/g)).toHaveLength(1);
  });
});

describe("a question", () => {
  test("stands before its answer, and goes if the answer is erased", () => {
    const answered = after(scene, does.write("For the wine.", question));
    expect(textOf(answered)).toContain("Why does Oriel stay?\n\nFor the wine.");
    expect(textOf(after(answered, does.write("", question)))).not.toContain("Why does");
    expect(textOf(after(answered, does.write(""), does.write("Rain.")))).not.toContain("Why does");
  });

  test("that is kept and then answered is asked once, and one Undo takes back the keeping", () => {
    const kept = after(scene, does.keep(question));
    expect(textOf(kept)).toContain("Why does Oriel stay?");
    expect(textOf(does.undo(kept))).toBe(textOf(scene));
    expect(textOf(after(kept, does.write("Wine.", question))).match(/Why does/g)).toHaveLength(1);
  });

  test("says what the words above it are", () => {
    const asked = { id: Object.keys(QUESTIONS.errand)[0], text: "Why?", lead: "Get out" };
    expect(textOf(after(scene, does.write("Pride.", asked)))).toContain("Your goal: Get out\nWhy?");
  });

  test("stands before the words that its move holds", () => {
    const act = does.move(
      { type: "rival-acts", act: 6, succeeds: false, twist: "A door locks." },
      { question },
    );
    expect(textOf(after(scene, act))).toContain(
      "foiled: a trap]\n\nWhy does Oriel stay?\n\nA door locks.",
    );
  });
});

test("what is written between two hours ends the earlier one", () => {
  const save = after(
    scene,
    does.move({ type: "rival-acts", act: 6, succeeds: false }),
    does.move({ type: "end-hour", faces: [] }),
    does.move({ type: "decline" }),
    does.write("For the wine.", question),
    does.move({ type: "roll-event", face: 6 }),
    does.write("We dance."),
  );
  expect(textOf(save)).toMatch(
    /Why does Oriel stay\?\n\nFor the wine\.\n\nHour two: [^\n]+\n\nWe dance\./,
  );
});

test("corrections reach the story, and undoing them takes them out", () => {
  const before = after(
    scene,
    keepOriel,
    does.write("Wine.", question),
    does.move({ type: "gain", list: "assets", text: "a fann" }),
    does.move({ type: "bank", trigger: "protect your secret", face: 2 }),
  );
  const corrections = [
    does.correct("Guest 1", "Name", "Sev"),
    does.correct("Guest 1", "Want", "a crown"),
    does.correct("Hero", "Pronouns", "he/him"),
    does.correct("Hero", "Assets", "a fan"),
    does.correct("Rival", "Scheme", "arson"),
  ];
  const corrected = after(before, corrections);
  expect(textOf(corrected)).toMatch(
    /Sev, a spy[^]*a crown[^]*Why does Sev stay[^]*Gained: a fan\][^]*arson/,
  );
  expect(textOf(corrected)).not.toMatch(/Oriel|a ship|fann|\bher\b/);
  expect(JSON.stringify(storyOf(corrected).body.flatMap(detailOf))).toContain("protect his secret");
  expect(
    textOf(
      after(
        corrected,
        corrections.map(() => does.undo),
      ),
    ),
  ).toBe(textOf(before));
  expect(textOf(does.correct("Clock", "This hour's event", "makes a threat")(before))).toContain(
    "Hour one: Someone makes a threat",
  );
});

test("a question follows its person's corrected pronouns", () => {
  const [id, template] = Object.entries(QUESTIONS.guest).find(([, text]) =>
    /\{the(m|ir)\}/.test(text),
  );
  const words = { someone: "Oriel", lover: "Teo", rival: "the Rival", other: "Sev" };
  const text = fill(template, { ...words, they: "they", them: "them", their: "their" });
  const save = after(scene, keepOriel, does.write("Wine.", { id, text, about: "Oriel" }));
  expect(textOf(save)).toContain(text);
  expect(textOf(does.correct("Guest 1", "Pronouns", "he/him")(save))).toContain(
    fill(template, { ...words, they: "he", them: "him", their: "his" }),
  );
});

test("the cover is the same whoever the Rival turns out to be, and only the unmasking names them", () => {
  const met = after(
    scene,
    keepOriel,
    does.move({ type: "meet-lover", lover: { ...BLANK_LOVER, name: "Teo" } }),
    does.move({ type: "rival-acts", act: 1, succeeds: true }),
  );
  for (const reveal of [
    { rival: { name: "Oriel", pronouns: "", isLover: false }, guest: 0 },
    { rival: { name: "", pronouns: "", isLover: true } },
    {
      rival: {
        name: "A stranger",
        pronouns: "",
        isLover: false,
        mask: "a crow",
        station: "a poet",
      },
    },
  ]) {
    const revealed = does.move({ type: "reveal", ...reveal })(met);
    expect(textOf(revealed).replace(/\[[^[]*Unmasked as the Rival\]\n\n/, "")).toBe(textOf(met));
  }
});

test.each([
  ["sworn", "Teo resists: bound by an oath"],
  ["a vow to his mother", "Teo resists: a vow to his mother"],
])("a Lover who resists as “%s” reads as “%s”", (resistance, line) => {
  const lover = { ...BLANK_LOVER, name: "Teo", resistance, heroResists: false };
  expect(textOf(after(scene, does.move({ type: "meet-lover", lover })))).toContain(line);
});

test("a fate's sentence is on the last page, beside its person", () => {
  const ended = { ...open("release-2/six-hours-ended.export"), writing: null };
  const save = does.write("Teo sailed.", { id: "fate", text: "And Teo?", fate: "rival" })(ended);
  expect(textOf(save)).toMatch(
    /The end: The Rival is beaten\n\nInès\n.*\n\nTeo sailed\.\nThe Lover and the Rival · Dies/,
  );
  expect(textOf(save).match(/sailed|And Teo/g)).toHaveLength(1);
});

describe("a released save", () => {
  test("has every typed word, in order", () => {
    const words = [
      "Steal the ledger",
      "nobody leads",
      "an apology, in public",
      "was never at the battle",
      "What stops your hand?",
      "the Duke's archivist",
      "forged the invitations",
      "Who locked the orangery?",
      "Answered: Whose glove is this?",
      "the cook's",
      "Is the door watched?",
      "Gamble won: spoil the trap",
      "still to come: a witness",
      "a torn sleeve",
      "גשם ירד",
      "my mother's fan",
      "whispers in your ear",
      "Teo's move, for the better",
      "A footman bars the stair.",
      "a skeleton key",
      "Danger avoided: the dog wakes",
      "cannot read",
      "Sell the ledger",
      "I wrote it.",
      "Danger struck at last: a witness",
      "in the fountain",
    ];
    const text = textOf(open("release-2/six-hours-ended.export"));
    let at = 0;
    expect(words.filter((word) => (at = text.indexOf(word, Math.max(0, at))) < 0)).toEqual([]);
  });

  test.each([
    "save-v1-six-hours",
    "save-v2-six-hours",
    "release-2/six-hours-ended.export",
    "release-2/six-hours-mid-roll.export",
    "release-2/shared-six-hours.export",
  ])("%s has its prose and stakes, and none of the rules' sentences", (name) => {
    const save = open(name);
    const text = textOf(save);
    for (const { prose, move, lines = [] } of save.journal) {
      const typed = [
        prose?.replaceAll("*", ""),
        move?.opposing ? "" : move?.goal,
        move?.type === "roll" ? move.danger : "",
        move?.twist,
      ];
      for (const line of typed.flatMap((words) => words?.split("\n") ?? []))
        expect(text).toContain(line.trim());
      if (move?.type !== "aside")
        for (const line of lines.filter(({ story }) => story))
          expect(text).not.toContain(line.text);
    }
  });
});

test("in any evening, an entry with no facts reads as it does with them", () => {
  for (let seed = 1; seed <= 10; seed++) {
    const random = chance(seed);
    let save = newEvening();
    for (let turn = 0; turn < 400 && save.game.phase !== "ended"; turn++) {
      const move = sixHoursMoves(save.game, random).find((one) => sixHours.play(save.game, one).ok);
      if (move && move.type !== "drop-guest") save = does.move(move)(save);
    }
    const released = {
      ...save,
      journal: save.journal.map((entry) => ({ ...entry, facts: undefined })),
    };
    expect(textOf(released)).toBe(textOf(save));
    expect(textOf(save)).not.toMatch(/undefined|sets out to|very nearly|People call/);
  }
});
