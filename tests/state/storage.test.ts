import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { example } from "../../content/six-hours/example.ts";
import { randomBelow } from "../../src/state/random.ts";
import { momentsOf } from "../../src/state/example.ts";
import { writeOn } from "../../src/saves/journal.ts";
import { openSession } from "../../src/state/session.ts";
import { admit, moveToBin, restoreFromBin, shelf, store, takeDown } from "../../src/saves/shelf.ts";
import { sixHours } from "../../src/state/six-hours/playable.ts";
import { read, write } from "../../src/state/storage.ts";
import { fakeWindow } from "../support/storage.ts";

const { save } = momentsOf(sixHours, example)[1];
const tab = () => openSession(sixHours, save, takeDown(save.id, [sixHours]).text);
const type = (session, text) => session.change((now) => writeOn(now, "Hour one", text), true);
const lastWords = () =>
  shelf([sixHours])
    .map((item) => item.save?.journal.at(-1).prose ?? item.text)
    .sort();
let browser;
beforeEach(() => {
  browser = fakeWindow();
  store(save);
});

test("two tabs that change one game at once both keep their words", () => {
  const [first, second] = [tab(), tab()];
  type(first, "first");
  type(second, "second");
  browser.fire("pagehide");
  expect(lastWords()).toEqual(["first", "second"]);
  expect(second.$state.get().elsewhere).toBe("forked");
});

test("a tab that missed a change catches up before it moves", () => {
  const [first, second] = [tab(), tab()];
  type(first, "first");
  first.flush();
  second.change((now) => ({ ...now, title: "Renamed" }));
  second.flush();
  expect(lastWords()).toEqual(["first"]);
});

test("typing does not put off the saving of a move", () => {
  vi.useFakeTimers();
  const session = tab();
  session.change((now) => ({ ...now, title: "Moved" }));
  type(session, "and typed");
  vi.advanceTimersByTime(60);
  vi.useRealTimers();
  expect(lastWords()).toEqual(["and typed"]);
});

test("what cannot be read is not overwritten by an open game or an import", () => {
  const session = tab();
  write(`game:${save.id}`, "{garbled");
  type(session, "mine");
  session.flush();
  expect(admit(save, [sixHours])).toBe("added");
  expect(lastWords()).toEqual([save.journal.at(-1).prose, "mine", "{garbled"]);
});

test("a game kept in memory is saved once there is room", () => {
  const session = tab();
  browser.full = true;
  type(session, "late");
  session.flush();
  expect(session.$state.get().trouble).toBe("full");
  browser.full = false;
  browser.fire("storage");
  expect([session.$state.get().trouble, lastWords()]).toEqual([null, ["late"]]);
});

test("restoring a deleted game never replaces one with the same id", () => {
  moveToBin(save.id);
  store({ ...save, title: "Newer" });
  restoreFromBin(save.id);
  expect(
    shelf([sixHours])
      .map((item) => item.save.title)
      .sort(),
  ).toEqual(["Newer", save.title]);
});

test.each(["six-hours", "midnight-and-sea"])(
  "the frozen version 1 practice table of %s opens whole",
  async (game) => {
    const text = readFileSync(`tests/fixtures/practice-v1-${game}.json`, "utf8");
    write(`practice:${game}`, text);
    const { practice } = await import(`../../src/state/${game}/practice.ts`);
    expect(practice.$state.get()).toEqual({ value: JSON.parse(text).value, trouble: null });
    expect(read(`practice:${game}`)).toBe(text);
  },
);

test("a draw that would bias a die is thrown away", () => {
  const draws = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  vi.spyOn(crypto, "getRandomValues").mockImplementation(() => Uint32Array.of(draws.shift()));
  expect([randomBelow(6), draws.length]).toEqual([5, 0]);
  vi.restoreAllMocks();
});
