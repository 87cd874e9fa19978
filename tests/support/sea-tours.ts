import { introductionsOf } from "#rules/midnight-and-sea/telling.ts";
import { byKeyboard, topButton } from "./browser.ts";
import { after, does, newVoyage } from "./story.ts";

const options = ["helping", "audience"].map((rule) =>
  does.move({ type: "option", rule, on: true }),
);

/** A table of three whose game has been changed by hand. */
function arranged(id, change) {
  const save = structuredClone(newVoyage());
  change(save.game, ...save.game.players);
  return { ...save, id };
}
const EMPTY_SLOTS = Array(6).fill(null);

/**
 * Saves, each with a list of stops: the name of the board or drawer that is reached, and what is
 * pressed to get there. Together they pass through every state of the stage.
 */
export const TOURS = [
  {
    name: "a situation that burns, and is won at the second try",
    save: { ...after(newVoyage(4), options), id: "first" },
    stops: [
      ["Osei, frame a situation"],
      ["People", /^Who:/],
      ["Places", /^Priest/, /^Where:/],
      ["Write it down", /^Clocktower/, "Write it down"],
      ["Wren, choose, and tell us how", "Escape", "The scene is set"],
      ["Wren's sheet", "See the whole sheet"],
      ["Osei, set the stake", "Escape", /is scared/],
      ["Wren, roll", /^Stake 4/],
      ["Bring in a helper", /^Bring in a helper/],
      ["Wren, try again, or give up", "Escape", [4, 4, 1]],
      ["A related Action", "Related Action"],
      ["A related Action", /^I impose my will/],
      ["Osei, name the price of the retry", "Escape", /breaks something dear/],
      ["Wren, on which line?", /^Convert/],
      ["Osei's price: a Liability worth 2", "Escape", /^Another item/],
      ["Wren, roll", "Impose Waif", /^Waif, stake/],
      ["Wren, divide your winnings", [6, 1]],
      ["Wren, reward the Navigator", "Take them"],
      ["Wren, tell of the gift", /^Grant/],
      ["The Audience gives its awards", "Go on", "Juno gives Osei a die"],
    ],
  },
  {
    name: "a crossing, a defeat, a slip and the end",
    save: { ...newVoyage(), id: "second" },
    stops: [
      ["The seats", "The seats"],
      ["Before the situation", "Escape", "More"],
      ["Wren crosses to the SEA", "Cross over"],
      ["Wren, tell of the crossing", /is scared/],
      ["Osei, frame a situation", "Go on"],
      ["A new Action", "More", "Spend dice", /^I impose my will/],
      ["Wren, choose, and tell us how", "Escape", "Escape", "The scene is set"],
      ["Osei, tell of the defeat", /^I impose my will/, /^Stake 1/, "Give up"],
      ["Marrow, pay for the slip", "Go on", "The scene is set", "Slip!"],
      ["Marrow, tell of the slip", /^SEA pool/],
      ["Marrow, frame a situation", "Go on"],
      ["Wren, Osei and Marrow", "Menu"],
      ["What the table agrees", /^Optional rules/, "Waif"],
      ["Correct by hand", "Escape", "Menu", "Correct by hand"],
      ["Write it down", "Escape", "Menu", "Write it down"],
      ["End the game early", "Escape", "Menu", "End the game early"],
      ["Wren, tell your epilogue", /^We all agree/],
      ["The tide is out", "It is told", "Leave it untold", "It is told"],
      ["The story", "Read the story"],
    ],
  },
  {
    name: "meeting the dreamers",
    save: arranged("fourth", (game) => (game.interludes = introductionsOf(game.players))),
    stops: [
      ["Meet Wren"],
      ["Meet Marrow", "Next: Osei", "Next: Marrow"],
      ["Osei, frame a situation", "Set the first scene"],
      ["Wren", "More", "Spend dice", "Meet Wren"],
    ],
  },
  {
    name: "a pause, a last scene, and stopping for the night",
    save: arranged("fifth", (game, { sheet }) => sheet.midnight.slots.fill(null, 1)),
    stops: [
      ["Let’s pause", "The scene is set", "Pause"],
      ["Let’s pause", /^Strike something/],
      [
        "Osei, tell of the defeat",
        "Done",
        "We are ready",
        /is scared/,
        /^Stake 4/,
        [4, 3, 2],
        "Give up",
      ],
      ["Wren, tell of a last scene", "Go on"],
      ["The night so far", "Go on", "Menu", "The night so far"],
      ["How long is left", "Escape", "Menu", /^A last round/],
      ["The night so far", /^Stop for tonight/],
    ],
  },
  {
    name: "a Voyager with no entry, on the kitty's last dice",
    save: arranged("third", (game, wren, osei, marrow) => {
      game.kitty = 4;
      wren.sheet.midnight.slots = EMPTY_SLOTS;
      wren.suspended = { items: ["Dog"], text: "The Dog has the Docs." };
      osei.sheet.sea.burned = [{ name: "sinking", dice: 2, slot: 0 }];
      Object.assign(marrow.sheet.midnight, { slots: EMPTY_SLOTS, pool: 0 });
    }),
    stops: [
      ["Wren, buy an entry: you have none live here"],
      ["Osei, resume the suspended situation", /is scared/, { type: "humming" }],
      ["Osei, set the stake", /^Resume it/, /is scared/],
      ["Osei, on which line?", /^Stake 1/, [6], "Take them", "Unburn sinking"],
      ["Wren, tell of the gift", /blank$/],
      ["Marrow, cross over: you have nothing left here", "Go on"],
    ],
  },
];

/** The open drawer, or else the board. */
export const topLayer = (page) => page.locator("[data-part~=board], dialog[open]").last();

/** Presses a button, closes a drawer, types a name or rolls real dice, with the keyboard alone. */
export async function actByKeyboard(page, what) {
  if (what === "Escape") return page.keyboard.press(what);
  if (what.type) return byKeyboard(page, page.getByRole("textbox"), "Enter", what.type);
  if (Array.isArray(what)) {
    const real = page.getByRole("checkbox", { name: "Real dice" });
    if (!(await real.isChecked())) await byKeyboard(page, real, "Space");
    return byKeyboard(page, page.getByLabel(/^Faces of/), "Enter", what.join(" "));
  }
  return byKeyboard(page, topButton(page, what));
}
