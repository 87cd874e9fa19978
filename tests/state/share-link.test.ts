import * as fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SAMPLE } from "../../src/state/midnight-and-sea/sample.ts";
import { sheetShape } from "../../src/state/midnight-and-sea/sheet-shape.ts";
import { readShared, shareFragment } from "../../src/state/share-link.ts";
import { characterShape } from "../../src/state/six-hours/character.ts";
import { seeded } from "../support/chance.ts";

const linkTo = (sheet) => `https://example.org/sheet/${shareFragment("midnight-and-sea", sheet)}`;
const open = (link) => readShared(link, "midnight-and-sea", sheetShape);
const link = linkTo(SAMPLE);

test("frozen version 1 links still open", () => {
  const [hero, sheet] = readFileSync("tests/fixtures/links-v1.txt", "utf8").split("\n");
  expect(readShared(hero, "six-hours", characterShape).character.hero).toMatchObject({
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
      expect(shareFragment("midnight-and-sea", { ...SAMPLE, name })).toMatch(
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
  expect(readShared(link, "six-hours", characterShape).reason).toMatch(
    /belongs to Midnight and SEA/,
  );
  expect(open(link.replace("=1.", "=2.")).reason).toMatch(/newer version/);
});
