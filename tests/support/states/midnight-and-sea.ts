import { introductionsOf } from "#rules/midnight-and-sea/telling.ts";
import { chance } from "../chance.ts";
import { simulatedNight } from "../sea-simulation.ts";
import { after, does, newVoyage } from "../story.ts";
import { everyStep } from "../table-steps.ts";

/** The decisions that must fit a phone without scrolling. */
const PLAIN = /frame|choose|stake|roll|try again|divide|gift|price/;
const LONG_TEXT = "The Priest feeds the Docs to his dog, page by page, and talks. ".repeat(8);

const steps = (seats) =>
  everyStep(seats).map(({ step, save }) => ({
    name: `${seats} seats: ${step}`,
    save,
    fits: PLAIN.test(step),
  }));

const [framing, choosing, , rolling, failed, penalty, , , rewarding, , , epilogue] = everyStep(
  4,
).map(({ save }) => save);
const namesakes = after(
  newVoyage(8),
  does.correct("Seat 1: Wren", "Player's name", "Alexandra"),
  does.correct("Seat 2: Osei", "Player's name", "Alexander"),
);
const laden = (seats) =>
  after(
    newVoyage(seats),
    newVoyage(seats).game.players.flatMap(({ name }, seat) => [
      does.correct(`Seat ${seat + 1}: ${name}`, "Assets", "Submersible Environment, 2\nDog, 1"),
      does.correct(`Seat ${seat + 1}: ${name}`, "Liabilities", "Gun, 3"),
      does.correct(`Seat ${seat + 1}: ${name}`, "Burned Reactions", "looks away, 2"),
    ]),
  );
const slipCalled = after(choosing, does.move({ type: "call-slip" }));
const told = does.move({ type: "epilogue", told: true });
const long = after(framing, does.move({ type: "frame", items: ["Dog"], text: LONG_TEXT }));

/** A save whose game has been changed by hand. */
function arranged(save, change) {
  const copy = structuredClone(save);
  change(copy.game, ...copy.game.players);
  return copy;
}
const meeting = arranged(newVoyage(8), (game) => (game.interludes = introductionsOf(game.players)));
const returning = after(
  arranged(framing, (game, wren, osei) => {
    wren.setting = "sea";
    wren.sheet.liabilities = [{ item: "Submersible Environment", value: 1 }];
    osei.circled = ["Dimensional Trader", "Obsidian Shoals"];
  }),
  does.move({
    type: "draw",
    items: ["Dimensional Trader", "Obsidian Shoals", "Submersible Environment"],
    questionId: "",
  }),
);
const lastEntry = after(
  arranged(rolling, (game, { sheet }) => {
    sheet.midnight.slots.fill(null, 1);
    sheet.midnight.pool = sheet.sea.pool = 0;
  }),
  does.move({ type: "roll", faces: [4, 3, 2], assets: [], liabilities: [] }),
);

/** The Voyager has no live entry, and this many dice to buy one with. */
const noEntry = (pool) =>
  arranged(framing, (_, { sheet }) => {
    const { slots } = sheet.midnight;
    const burned = slots.flatMap((entry, slot) => (entry ? { ...entry, slot } : []));
    Object.assign(sheet.midnight, { burned, slots: slots.map(() => null), pool });
  });
const suspended = arranged(framing, (_, wren) => {
  wren.suspended = { items: ["Priest", "Dog"], text: LONG_TEXT };
});

const state = (name, save, ...taps) => ({ name, save, taps });
const plain = (...parts) => ({ ...state(...parts), fits: true });

/** Every state of the stage, as a save and the buttons that lead to it. */
export const MIDNIGHT_AND_SEA_STATES = [
  ...[2, 4, 8].flatMap(steps),
  plain("meeting a dreamer", meeting),
  plain("meeting the last dreamer", after(meeting, does.move({ type: "go-on", left: 1 }))),
  plain("items that come back", returning),
  state("picking an item", returning, "Who:"),
  plain(
    "a burn with four entries left",
    arranged(failed, (_, { sheet }) => {
      sheet.midnight.slots[2] = { name: "eats the evidence", dice: 1 };
      sheet.midnight.slots[3] = { name: "walks the last tram's route", dice: 2 };
    }),
  ),
  plain("the last entry burns", lastEntry),
  plain("a last scene", lastEntry, "Go on"),
  plain("buying an entry", noEntry(6)),
  plain("nothing left on this side", noEntry(0)),
  plain("a suspended situation", suspended),
  plain("long names", namesakes),
  plain("a long situation", long),
  state("a long situation, opened", long, "Read all of it"),
  state("writing a situation", framing, "Write it down"),
  state("the seats", namesakes, "The seats"),
  state("More", framing, "More"),
  state("crossing over", framing, "More", "Cross over"),
  plain("after a crossing", framing, "More", "Cross over", "when (s)he is scared"),
  state("a sheet", framing, "More", "Spend dice"),
  state("a dreamer's card", framing, "More", "Spend dice", "Meet Wren"),
  state("a new entry", framing, "More", "Spend dice", "when (s)he is hungry"),
  state("a helper", rolling, "Bring in a helper"),
  state("a related entry", failed, "Related Action", "I impose my will"),
  plain("after giving up", failed, "Give up"),
  state("a conversion", penalty, "Convert"),
  state("another item", rewarding, "Another item"),
  state("a slip", slipCalled),
  plain("after a slip", slipCalled, "SEA pool"),
  plain("with Redo in the bar", after(rolling, does.undo)),
  state("paused", rolling, "Pause"),
  state("paused, striking", rolling, "Pause", "Strike something"),
  state("how long is left", framing, "Menu", "A last round"),
  state("stopped for the night", after(rewarding, does.move({ type: "adjourn", on: true }))),
  state("a recap", rewarding, "Menu", "The night so far"),
  plain("five laden seats", laden(5)),
  plain("eight laden seats", laden(8)),
  state("laden seats, listed", laden(8), "The seats"),
  state("the menu", framing, "Menu"),
  state("writing in the story", failed, "Write it down"),
  state("optional rules", framing, "Menu", "Optional rules"),
  state("ending early", framing, "Menu", "End the game early"),
  state("corrections", framing, "Menu", "Correct by hand"),
  state("the chronicle", simulatedNight(4, chance(4)), "Read the story"),
  state("a chronicle of eight", simulatedNight(8, chance(8)), "Read the story"),
  state("the end", after(epilogue, told, told, told, told)),
];
