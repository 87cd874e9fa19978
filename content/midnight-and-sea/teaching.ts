// What a host reads out, and the coach's tip for the first time that each step comes up. All ours.
import { HIGHEST_STAKE, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";

export const READ_ALOUD = [
  "Each of us is one person who lives in two places. Midnight is a city where it never gets light. The SEA is what lies under it.",
  "In Midnight you speak of your character as “she” or “he”. At SEA you say “I”. Use the wrong word and anyone may call a slip, which throws you into the other world.",
  "We take turns as the Voyager. The player on your left is your Navigator, and puts you in a tight spot. You pick a line from your sheet, and tell us how it gets you out.",
  `Then the Navigator stakes up to ${HIGHEST_STAKE} dice from the kitty, and you roll. If your best die is higher than the number staked, you win them, and your Navigator gets a reward. If it is not, that line burns.`,
  "When the kitty is empty, the night is over. The screen will tell us the rest as we go.",
];

export const THEMES =
  "Midnight is a hard city. Its lists include sex work, addiction, cults and violence, and the SEA's include madness. Ask whether anyone would rather leave something out. Nobody has to say why.";

export const DREAMS =
  "Go round the table, and each tell a dream that you had lately, in a breath or two. Whoever tells theirs best is the first Voyager.";

export interface Names {
  voyager: string;
  navigator: string;
  character: string;
  decider: string;
  side: Side;
}

export const LESSONS = {
  frame: ({ navigator, character }) =>
    `${navigator}: tap a few items or draw them, then say what trouble ${character} is in.`,
  circled: ({ navigator }) => `${navigator}: bring back an item marked ◯, and you earn a die.`,
  grow: ({ voyager }) => `${voyager}: before it starts, you may spend pool dice or cross over.`,
  choose: ({ voyager }) => `${voyager}: tap a line, and tell how it helps. More dice, better odds.`,
  sea: ({ voyager }) => `${voyager}: at SEA you are “I”. Everyone else, listen for a slip.`,
  stake: ({ navigator, voyager }) =>
    `${navigator}: a high stake is harder to beat, and pays ${voyager} more.`,
  roll: ({ voyager }) => `${voyager}: only your highest die counts. It must beat the stake.`,
  tokens: ({ voyager, navigator }) =>
    `${voyager} may tap an Asset, and ${navigator} a Liability, if they can say how it matters.`,
  divide: ({ decider }) => `${decider}: dice in a pool buy and strengthen lines on that side.`,
  reward: ({ voyager, navigator }) =>
    `${voyager}: your success pays ${navigator} too. An Asset adds dice to their rolls.`,
  failed: ({ voyager, side }) =>
    `${voyager}: you can risk another ${SETTINGS[side].entry}, but a retry has a price.`,
  penalty: ({ navigator, voyager }) =>
    `${navigator}: a Liability stays with ${voyager}, and can raise a stake.`,
  audience: () => "Anyone watching may give a kitty die to either of them, or to both.",
  slip: ({ voyager }) => `${voyager}: this situation will wait until you are back in Midnight.`,
  epilogue: ({ decider }) => `${decider}: a few sentences will do, and you may leave it untold.`,
} satisfies Record<string, (names: Names) => string>;
