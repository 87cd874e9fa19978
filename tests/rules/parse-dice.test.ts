import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseDice } from "#rules/index.ts";
import { seeded } from "../support/chance.ts";

test.each([
  "6 6 3",
  "6,6,3",
  "6, 6, 3.",
  "663",
  " 663\n",
  "[6, 6, 3]",
  "(6;6;3)",
  "{6|6|3}",
  "6-6-3",
  "6 - 6 - 3",
  "6–6–3",
  "6/6/3",
  "6.6.3",
  "6+6+3",
  "6\t6\r\n3",
  "6\u00a06\u200b3",
  "6, 6 and 3",
  '["6","6","3"]',
  "[6][6][3]",
  "⚅⚅⚂",
  "⚅\ufe0f 6 ⚂",
  "６６３",
  "６，６、３",
  "٦ ٦ ٣",
  "۶،۶،۳",
  "६६३",
  "6️⃣6️⃣3️⃣",
  "\ufeff6 6 3",
  "𝟞 𝟞 𝟛",
  "- 6\n- 6\n- 3",
])("%j is 6 6 3", (text) => expect(parseDice(text)).toEqual({ ok: true, dice: [6, 6, 3] }));

test("two faces with a comma are two dice", () => expect(parseDice("4,5").dice).toEqual([4, 5]));

test.each([
  ["", /no dice/],
  ["[ ]", /no dice/],
  ["6 7", /“7” is not on a d6/],
  ["0", /“0”/],
  ["10 3", /“10”/],
  ["3d6", /says what to roll/],
  ["six", /“six” is not a die face/],
  ["6x3", /“6x3”/],
  ["6²", /not a die face/],
  ["½", /not a die face/],
  ["12 3", /“12”.*ambiguous/],
  ["66 33", /ambiguous/],
  ["3.5", /“3.5”.*ambiguous/],
  [".5", /decimal/],
  ["1-6", /range/],
  ["1..6", /ambiguous/],
  ["-3", /negative/],
  ["4 -3", /negative/],
  ["4, -3", /negative/],
  ["−3", /not a die face/],
  ["1".repeat(201), /201 dice.*200/],
])("%j is refused, with the cause", (text, cause) =>
  expect(parseDice(text)).toEqual({ ok: false, reason: expect.stringMatching(cause) }),
);

test("200 dice are allowed", () => expect(parseDice("6 ".repeat(200)).dice).toHaveLength(200));

test("any dice come back from any separator", () => {
  const dice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 200 });
  fc.assert(
    fc.property(dice, fc.constantFrom("", " ", ",", ", ", "; ", "\n", " | "), (faces, between) => {
      expect(parseDice(faces.join(between))).toEqual({ ok: true, dice: faces });
    }),
    seeded(300),
  );
});

test("any text is read as faces or refused with a short reason", () => {
  const nearMiss = fc.string({ unit: fc.constantFrom(..."1234567 0,.-d[]⚀٣\n") });
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), nearMiss), (text) => {
      const parsed = parseDice(text);
      if (parsed.ok) expect(parsed.dice.join("")).toMatch(/^[1-6]{1,200}$/);
      else expect(parsed.reason).toMatch(/^.{20,200}$/s);
    }),
    seeded(3000),
  );
});

test.each(["1", "1.", "-", " ", "d", "1d"])("a million of %j is refused", (unit) =>
  expect(parseDice(unit.repeat(1e6)).ok).toBe(false),
);
