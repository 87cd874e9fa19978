import { expect, test, vi } from "vitest";
import { LIKELIHOODS } from "#data/six-hours/suggestions.data.ts";
import { triggerById } from "#rules/six-hours/roll-tables.ts";
import { parseStored } from "#saves/format/parse.ts";
import { write } from "#state/local-storage.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { draftsFromVersion2 } from "#state/six-hours/draft-migration.ts";
import { released } from "../../support/released.ts";
import { fakeWindow } from "../../support/storage.ts";

const migrated = (key, value) => draftsFromVersion2({ [key]: value })[key];

test.each([
  ["roll.row", "a device: it malfunctions, or it breaks for good", "1"],
  ["roll.row", "a Flaw: it gets in the way, or it brings disaster", "6"],
  ["rival.act", "seduces or impresses the Lover", "3"],
  ["act.act", "learns something of use", "4"],
  ["prompt.place", "garden maze", "2"],
  ["prompt.motif", "duel", "6"],
  ["roll.progress1", "help a lover", "helpLover"],
])("the draft %s of “%s” becomes %s", (key, wording, id) => {
  expect(migrated(key, wording)).toBe(id);
});

test.each([
  "take the Lover",
  "rebuff the Lover",
  "move towards your goal",
  "protect your secret",
  "help a lover",
  "hinder the Rival",
  "put yourself in a lover's power",
])("the trigger “%s” is still the one chosen", (wording) => {
  expect(triggerById(migrated("bank.trigger", wording))).toBe(wording);
});

test("each likelihood is still the one chosen", () => {
  const ids = ["remote", "unlikely", "even", "likely", "all but sure"].map((wording) =>
    migrated("oracle.odds", wording),
  );
  expect(ids.map((id) => LIKELIHOODS.find((one) => one.id === id).yesFrom)).toEqual([
    6, 5, 4, 3, 2,
  ]);
});

test("typed text and drafts that already hold an id are unchanged", () => {
  const drafts = {
    "roll.goal": "help a lover",
    "roll.row": "4",
    "rival.act": "",
    "thread Who?.text": "duel",
  };
  expect(draftsFromVersion2(drafts)).toEqual(drafts);
});

test.each(["six-hours-mid-roll", "six-hours-ended", "shared-six-hours"])(
  "%s, as release 2 exported it, has no wording left in a choice, even in its undo history",
  (name) => {
    const choices = (json) =>
      [
        ...json.matchAll(
          /"(?:roll\.row|roll\.progress\d|bank\.trigger|\w+\.act|prompt\.(?:place|motif))":"([^"]+)"/g,
        ),
      ].map(([, value]) => value);
    const file = released(`${name}.export.json`);
    const after = choices(JSON.stringify(parseStored(file, [sixHours]).save));
    expect(after).toHaveLength(choices(file).length);
    expect(after.length).toBeGreaterThan(0);
    for (const value of after) expect(value).toMatch(/^([1-6]|[a-z]+[A-Z][a-z]+)$/);
  },
);

test("a practice table of release 2 opens whole, with the same choices", async () => {
  fakeWindow();
  const { localStorage } = JSON.parse(released("practice.browser.json"));
  const { version, value } = JSON.parse(
    localStorage["two-midnights:/two-midnights/:practice:six-hours"],
  );
  const drafts = {
    "roll.row": "control: it slips a little, or it is lost",
    "roll.progress0": "move towards your goal",
  };
  write("practice:six-hours", JSON.stringify({ version, value: { ...value, drafts } }));
  vi.resetModules();
  const { practice } = await import("#state/six-hours/practice/store.ts");
  expect(practice.$state.get().value).toEqual({
    ...value,
    drafts: { "roll.row": "2", "roll.progress0": "pursueGoal" },
  });
});
