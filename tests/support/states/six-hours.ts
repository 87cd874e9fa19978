import { CONDITIONS, NEW_INVOCATIONS } from "#data/six-hours/suggestions.data.ts";
import { BLANK_LOVER } from "#rules/six-hours/cast.ts";
import { opening } from "#rules/six-hours/describe.ts";
import { newGame } from "#rules/six-hours/game.ts";
import { newSave } from "#saves/save.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { BLANK_GUEST } from "../six-hours-player.ts";
import { after, does } from "../story.ts";

const game = newGame({
  name: "Marguerite",
  pronouns: "she/her",
  mask: "silver filigree butterfly",
  reputation: "Feckless",
  quality: "Bold",
  flaw: "Maladroit",
  circumstance: "wearing someone else's mask",
  goal: "Steal the ledger that would ruin my brother, and burn it",
});
const beginning = newSave(sixHours, sixHours.titleOf(game), game, opening(game));

const withGame = (save, state) => ({ ...save, undo: [], game: { ...save.game, ...state } });
const guest = (name, mask) => ({
  ...BLANK_GUEST,
  name,
  mask,
  station: "who owes everyone",
  want: "a pardon before dawn",
  secret: "sold the key twice",
});
const roll = (faces, plan = {}) =>
  does.move({
    type: "roll",
    goal: "buy her silence",
    danger: "Livia overhears",
    second: 2,
    invocations: [],
    progress: [],
    faces,
    ...plan,
  });
const placeBest = does.move({ type: "place-best" });
const settle = does.move({ type: "settle" });

const opened = after(beginning, does.move({ type: "roll-event", face: 5 }));
const scene = withGame(
  after(
    opened,
    does.write("She does not lower her voice. “I saw you on the stairs,” she says. I name a sum."),
    roll([5, 4, 1]),
    placeBest,
    settle,
    does.write("Nothing at all, which is worse."),
  ),
  {
    guests: [guest("Dame Oriel", "copper swirled fox")],
    heldDangers: ["a witness"],
    threads: ["Who sent the note?"],
    reserve: [6, 5, 3],
  },
);
const lover = {
  ...BLANK_LOVER,
  name: "Teodoro",
  pronouns: "he",
  mask: "ornate gold cat",
  virtue: "brave",
};
const rival = { name: "Orsini", pronouns: "he", mask: "horned bone ram", isLover: false };
const crowded = withGame(scene, {
  hour: 5,
  lover,
  rival,
  rivalActed: true,
  rivalSucceeded: true,
  guests: ["Alexandra", "Alexander", "Dame Oriel", "Bartholomew", "Livia"].map((name) =>
    guest(name, ""),
  ),
  invocations: [
    ...game.invocations,
    ...NEW_INVOCATIONS.slice(0, 8).map((text) => ({
      text: text.replace("{other}", "Livia"),
      used: false,
    })),
  ],
  conditions: CONDITIONS.slice(0, 4),
  reserve: [6, 6, 6, 5, 5, 5, 5, 4, 4, 4, 3, 3, 2, 1],
  rivalReserve: [5, 4, 4, 3, 2],
});
const newHour = withGame(scene, { phase: "event", event: null, hour: 2 });
const repeated = after(newHour, does.move({ type: "roll-event", face: 5 }));
const someUsed = game.invocations.map((one, at) => ({ ...one, used: at < 2 }));
const midnight = withGame(crowded, { hour: 6, event: null });
const gift = after(midnight, does.move({ type: "open-gift" }));
const ended = after(
  gift,
  does.move({ type: "claim-cheapest", outcome: 0 }),
  does.move({ type: "end" }),
);
const placing = after(scene, roll([6, 4, 2]));

const fitting = (name, save, ...taps) => ({ name, save, taps, fits: true });
const state = (name, save, ...taps) => ({ name, save, taps, fits: false });

/** Every state of the stage, as a save and the buttons that lead to it. */
export const SIX_HOURS_STATES = [
  fitting("the first event", beginning),
  fitting("a later event", newHour),
  fitting("a repeated event", repeated),
  fitting("crossing off another event", repeated, "Take it again"),
  state("a scene's first spark", beginning, "makes a threat"),
  state("a scene, reopened", scene),
  state("a twist", scene, "I remember", "Spark", "A twist"),
  state("a guest being changed", scene, "Spark", "A guest", "Change the spark"),
  state("a crowded bar", after(crowded, does.move({ type: "impress" }), does.undo)),
  fitting("a plain roll", scene, "Risk something"),
  fitting("a plain roll, with its odds", scene, "Risk something", "Got it"),
  state(
    "an injury and a partner",
    crowded,
    "Risk something",
    "9 more",
    "an injury",
    "a partner",
    "Back to the roll",
  ),
  state("a crowded roll", crowded, "Risk something", "Got it"),
  state("every Invocation", crowded, "Risk something", "9 more"),
  state("the second danger", scene, "Risk something", "AND"),
  state("a progress die", scene, "Risk something", "+ because"),
  fitting("a reroll", after(scene, roll([6, 4, 2], { help: "Bold" }))),
  fitting("placing dice", placing),
  fitting("dice placed", placing, "Place for me"),
  fitting("placing six dice", after(scene, roll([6, 5, 4, 3, 2, 1], { invocations: [3, 4, 5] }))),
  state("the question after a roll", placing, "Place for me", "So be it"),
  state("swapping a die", placing, "Swap a die"),
  state("a danger in degrees", placing, "Let a danger"),
  fitting("a thwart", withGame(crowded, { owed: ["thwart"] })),
  fitting(
    "an Invocation returns",
    after(
      withGame(scene, { rivalActed: true, invocations: someUsed }),
      does.move({ type: "end-hour", faces: [] }),
    ),
  ),
  fitting(
    "a danger returns between the hours",
    withGame(scene, { rivalActed: true }),
    "More",
    "End the hour",
    "Let it strike",
    "Let it pass",
    "Got it",
  ),
  state("the question after an act", crowded, "More", "Rival", "embarrasses", "It succeeds"),
  state("in a lover's power", withGame(scene, { owed: ["unmask"] })),
  fitting(
    "the clock strikes twelve",
    withGame(crowded, { rivalSucceeded: false }),
    "More",
    "End the hour",
    "Let it strike",
  ),
  state("naming the Rival", withGame(scene, { hour: 6, event: null })),
  state("the Rival strikes", withGame(scene, { hour: 6, event: null }), "Reveal"),
  fitting("the Rival revealed", scene, "The cast", "the Rival?", "Reveal"),
  state("sparks", scene, "Spark"),
  state("yes or no", scene, "Spark", "Yes or no?"),
  state("a place and a motif", scene, "Spark", "A place and a motif", "Roll both"),
  state("an open question", scene, "Spark", "A question to leave open"),
  state("more", scene, "More"),
  state("the Rival's acts", scene, "More", "Rival"),
  state("a chosen act", crowded, "More", "Rival", "embarrasses"),
  state("no Lover yet", scene, "More", "Lover"),
  state("meeting the Lover", scene, "More", "Lover", "Meet the Lover", "Dame Oriel"),
  state("writing the Lover", scene, "More", "Lover", "Meet the Lover", "Choose the name"),
  state("the Lover", crowded, "More", "Lover"),
  state("a lover's act", crowded, "More", "Lover", "Teodoro acts", "embarrasses"),
  fitting("who benefits", crowded, "More", "Lover", "Teodoro acts", "embarrasses", "Roll for who"),
  state("banking a die", scene, "More", "Bank"),
  state("the hour cannot end", scene, "More", "End the hour"),
  state("ending the hour", crowded, "More", "End the hour"),
  state("a held danger", scene, "More", "Held back"),
  state("a thread", scene, "More", "Who sent"),
  state("the cast", crowded, "The cast"),
  state("a guest", scene, "The cast", "Dame Oriel"),
  state("a suspect", scene, "The cast", "the Rival?"),
  state("the sheet", crowded, "The cast", "You"),
  state("a discovery", scene, "The cast", "You", "What are you hiding"),
  state("the menu", scene, "Menu"),
  state("corrections", scene, "Menu", "Correct by hand"),
  state("midnight", midnight),
  state("a danger comes due", midnight, "a witness"),
  state("before the Gift", midnight, "The Gift"),
  state("the Gift", gift),
  state("a Gift that saves nothing", withGame(gift, { reserve: [3, 1], gift: null })),
  state("dawn", ended),
  state("the story", ended, "Read the story"),
  state("the story's title", ended, "Read the story", "Edit: Title"),
  state("a passage of the story", scene, "Menu", "Read the story", "Edit: She does not"),
  state("a roll in the story", scene, "Menu", "Read the story", "Edit: Gamble won"),
  state("moving a passage", scene, "Menu", "Read the story", "Edit: She does not", "Move"),
  state("an edited story", scene, "Menu", "Read the story", "Edit: She does not", "Leave it out"),
  state("ways to keep the story", ended, "Read the story", "Print, copy"),
].map((one, at) => ({ ...one, save: { ...one.save, id: `six-hours-${at}` } }));
