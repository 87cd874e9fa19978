import * as fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import { characterFragment, readCharacterLink } from "#state/character-link.ts";
import { sheetShape } from "#state/midnight-and-sea/character/sheet-shape.ts";
import { characterShape } from "#state/six-hours/character.ts";
import { seeded } from "../support/chance.ts";

const linkTo = (sheet) =>
  `https://example.org/sheet/${characterFragment("midnight-and-sea", sheet)}`;
const open = (link) => readCharacterLink(link, "midnight-and-sea", sheetShape);
const link = linkTo(SAMPLE);

test("frozen version 1 links still open", () => {
  const [hero, sheet] = readFileSync("tests/fixtures/links-v1.txt", "utf8").split("\n");
  expect(readCharacterLink(hero, "six-hours", characterShape).character.hero).toMatchObject({
    name: "Odile",
    flaw: "Arrogant",
  });
  expect(open(sheet).character.midnight.slots[0]).toEqual({
    name: "runs for the rooftops",
    dice: 3,
  });
});

test("any name survives a link, which holds nothing that a chat app would take for markup", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (name) => {
      expect(characterFragment("midnight-and-sea", { ...SAMPLE, name })).toMatch(
        /^#character=[\w.-]+[\da-f]$/,
      );
      expect(open(linkTo({ ...SAMPLE, name })).character.name).toBe(name);
    }),
    seeded(300),
  );
});

test.each([
  `<${link}>`,
  `(${link}).`,
  `${link}?utm=chat`,
  link.replace("=", "%3D"),
  link.replace(/.{70}/g, "$&\r\n"),
])("wrapping %# is undone", (wrapped) => expect(open(wrapped).character).toEqual(SAMPLE));

test("a link cut anywhere says so", () => {
  for (let length = 0; length < link.length; length++)
    expect(open(link.slice(0, length)).reason).toMatch(/cut short/);
});

test("a changed link never opens as another character", () => {
  fc.assert(
    fc.property(
      fc.nat(link.length),
      fc.nat(3),
      fc.string({ unit: "binary", maxLength: 3 }),
      (at, cut, put) => {
        const opened = open(link.slice(0, at) + put + link.slice(at + cut));
        if (opened.ok) expect(opened.character).toEqual(SAMPLE);
        else expect(opened.reason).toMatch(/^This link/);
      },
    ),
    seeded(3000),
  );
});

test("a well-formed link to anything else is refused with a reason", () => {
  fc.assert(
    fc.property(
      fc.jsonValue(),
      (value) => void expect(open(linkTo(value)).reason).toMatch(/incomplete/),
    ),
    seeded(300),
  );
  expect(readCharacterLink(link, "six-hours", characterShape).reason).toMatch(
    /belongs to Midnight and SEA/,
  );
  expect(open(link.replace("=1.", "=2.")).reason).toMatch(/newer version/);
});
