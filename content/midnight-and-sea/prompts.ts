// Situations for a Navigator who is stuck. All ours: the game itself has only the lists.
import type { Side } from "#rules/midnight-and-sea/tables.ts";

export interface Parts {
  name: string;
  /** "the Waif" */
  who: string;
  /** "at the Clocktower" */
  where: string;
  /** "the Transit Docs". It may be plural, so it is never the subject of a verb. */
  thing: string;
}

type Prompt = (parts: Parts) => string;

/** Each is followed by a colon and the Voyager's own words for what they seek or shun. */
export const PROMPTS: Record<Side, Record<"seeks" | "shuns", Prompt[]>> = {
  midnight: {
    seeks: [
      ({ name, who, where, thing }) =>
        `${where}, ${who} will take only ${thing} in trade for what ${name} needs`,
      ({ name, who, where, thing }) =>
        `${who} lies bleeding ${where}, clutching ${thing}, and alone knows the way to what ${name} needs`,
      ({ name, who, where, thing }) =>
        `${where}, ${who} deals the cards, and bets ${thing} along with what ${name} needs`,
      ({ name, who, where, thing }) =>
        `the lights fail ${where}, and ${who} runs off with ${thing} and the last hope of what ${name} needs`,
      ({ name, who, where, thing }) =>
        `${who} waits ${where} until the next bell, wanting ${thing} stolen, and promising what ${name} needs`,
      ({ name, who, where, thing }) =>
        `${where}, ${who} mistakes ${name} for someone else, hands over ${thing}, and starts to talk about one thing`,
    ],
    shuns: [
      ({ name, who, where, thing }) =>
        `${where}, ${who} blocks the only way out with ${thing}, and close behind comes what ${name} is avoiding`,
      ({ name, who, where, thing }) =>
        `${who} has been paid with ${thing} to keep ${name} ${where}, just long enough for one thing`,
      ({ name, who, where, thing }) =>
        `${name} wakes ${where} beside ${thing}, while ${who} cheerfully makes the arrangements for the worst`,
      ({ name, who, where, thing }) =>
        `${where}, ${who} begs for help with ${thing}, and helping leads straight to what ${name} is avoiding`,
      ({ name, who, where, thing }) =>
        `a crowd gathers ${where} as ${who} holds up ${thing}, points at ${name}, and calls for one thing`,
      ({ name, who, where, thing }) =>
        `${who} saw what ${name} did with ${thing} ${where}, and threatens the one thing that will work`,
    ],
  },
  sea: {
    seeks: [
      ({ who, where, thing }) =>
        `${where}, ${who} asks one true answer and ${thing}, in return for what you want`,
      ({ who, where, thing }) =>
        `${who} is sinking ${where} with ${thing}, and taking along what you want`,
      ({ who, where, thing }) =>
        `the tide draws back ${where}, and ${who} races you past ${thing} towards what you want`,
      ({ who, where, thing }) =>
        `${where}, ${who} wears your face, and is about to swap ${thing} for what you want`,
      ({ who, where, thing }) =>
        `${who} sleeps ${where}, curled round ${thing}, dreaming the only copy of what you want`,
      ({ who, where, thing }) =>
        `${where}, ${who} holds a trial over ${thing}, and the winner is granted what you want`,
    ],
    shuns: [
      ({ who, where, thing }) =>
        `${where}, ${who} offers you ${thing} so kindly that you nearly miss the price`,
      ({ who, where, thing }) =>
        `the current pins you ${where}, while ${who} reads your future in ${thing}`,
      ({ who, where, thing }) =>
        `${who} has bound you to ${thing} ${where}, and begins the song that brings what you do not want`,
      ({ who, where, thing }) =>
        `${where}, ${who} throws a feast in your honour, with ${thing} as the first gift and this as the last`,
      ({ who, where, thing }) =>
        `you promised ${thing} to ${who} long ago, and ${where} the forfeit falls due`,
      ({ who, where, thing }) =>
        `every way out leads you back to ${who}, who waits ${where} with ${thing} and what you do not want`,
    ],
  },
};

/** How an item is written in a sentence, where that is not "the" and its name. */
export const ITEM_PHRASES: Record<string, string> = {
  "Someone lost": "someone lost",
  "Someone mad": "someone mad",
  "The Ruins": "the Ruins",
  "The Cemetery": "the Cemetery",
  "The Wall": "the Wall",
  "The Whirlpool": "the Whirlpool",
  Downtown: "Downtown",
  Uptown: "Uptown",
  Eden: "Eden",
};

/** The preposition before a place, where that is not "at". */
export const PREPOSITIONS: Record<string, string> = {
  "The Ruins": "in",
  "The Cemetery": "in",
  Downtown: "deep in",
  Uptown: "high in",
  Megahighway: "on",
  "Red Light Zone": "in",
  "Protected Bay": "in",
  "The Whirlpool": "in",
  "Obsidian Shoals": "on",
  Eden: "in",
};
