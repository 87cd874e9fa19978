import type { Example } from "#content-types.ts";
import type { Face } from "#rules/dice.ts";
import { opening } from "#rules/six-hours/describe.ts";
import { newGame, type Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";

export const summary =
  "One full hour at the ball, then midnight and the Gift, with the reason for every choice. Take over at any step.";

const start = newGame({
  name: "Odile",
  pronouns: "she/her",
  reputation: "Proper",
  quality: "Shrewd",
  flaw: "Arrogant",
  circumstance: "on someone's string",
  mask: "copper swirled fox",
  goal: "Get her brother's confession out of the Margrave's desk",
});

/** The moves of a shortened hour: two progress dice banked, and the Rival's act. */
const briefHour = (event: Face, banked: [Face, Face], act: Face, rivalDie: Face[]): Move[] => [
  { type: "roll-event", face: event },
  { type: "bank", trigger: "move towards your goal", face: banked[0] },
  { type: "bank", trigger: "protect your secret", face: banked[1] },
  { type: "rival-acts", act, succeeds: rivalDie.length > 0 },
  { type: "end-hour", faces: rivalDie },
];

export const example: Example<Game, Move> = {
  title: "Odile at the ball",
  start,
  opening: opening(start),
  beats: [
    {
      moves: [],
      why: "Four traits, a mask and a goal are all that a game needs. The Rival already holds one die, a 4. Odile holds none.",
    },
    {
      moves: [
        { type: "roll-event", face: 6 },
        {
          type: "meet-lover",
          lover: {
            name: "Teodor",
            pronouns: "he/him",
            virtue: "brilliant",
            fault: "jaded",
            resistance: "sworn",
            heroResists: false,
            mask: "horned bone ram",
            station: "the Margrave's secretary",
          },
        },
      ],
      fiction:
        "The Margrave's secretary bows, in a ram's mask too heavy for him. The study key is on his watch chain.",
      why: "The event only says that someone wants a dance. The player makes that someone the Lover, and ties him to the goal.",
    },
    {
      moves: [
        {
          type: "roll",
          goal: "Lift the key during the waltz",
          danger: "Teodor feels it go",
          second: 3,
          invocations: [3],
          progress: ["move towards your goal"],
          help: "Shrewd",
          faces: [6, 5, 4, 2, 1],
        },
      ],
      fiction:
        "They say he cannot resist a wager. She bets that he cannot waltz with his eyes shut.",
      why: "Three stakes make three dice. The rumor is an Invocation, and going for the key earns a progress die: five in all. Extra dice are how a reserve gets built.",
    },
    {
      moves: [{ type: "reroll", face: 3 }],
      why: "Being Shrewd helps, so the lowest die is rerolled and the better face kept. It could not have got worse.",
    },
    {
      moves: [
        { type: "place", stake: 0, die: 1 },
        { type: "place", stake: 1, die: 3 },
        { type: "place", stake: 2, die: 2 },
        { type: "hold", stake: 1, held: true },
      ],
      why: "With 6, 5 and 4 she could have everything. But a 5 wins the goal as well as a 6 does, so she lets Teodor notice, on the 2, and keeps the 6 for midnight. That danger is held back.",
    },
    {
      moves: [{ type: "settle" }],
      fiction:
        "The key slides into her glove. His hand stays on her waist a full bar after the music stops.",
      why: "The 6 and the 3 go to the reserve. She failed a danger while banking a high die, so an Invocation comes back.",
    },
    {
      moves: [
        { type: "restore", invocation: 3 },
        { type: "impress" },
        { type: "bank", trigger: "rebuff the Lover", face: 5 },
      ],
      fiction:
        "“Another?” he asks. “You peeked,” she says, and leaves him standing there, delighted.",
      why: "Impressing the Lover works once an hour, so she never skips it. Rebuffing him earns the second progress die, which she banks.",
    },
    {
      moves: [
        { type: "rival-acts", act: 4, succeeds: true },
        { type: "end-hour", faces: [5] },
      ],
      fiction: "Up in the gallery, somebody lowers a pair of opera glasses.",
      why: "The Rival must act every hour. Nobody opposed this act, so it succeeds and earns a die. The event is resolved and both progress dice are played: the hour turns.",
    },
    {
      moves: [
        { type: "write-invocation", text: "the study key" },
        ...briefHour(3, [4, 2], 2, []),
        { type: "decline" },
        ...briefHour(5, [6, 1], 1, [6]),
        { type: "decline" },
        ...briefHour(1, [3, 5], 6, []),
        { type: "decline" },
        ...briefHour(2, [6, 4], 3, [2]),
      ],
      fiction:
        "Four hours go by in whispers and locked rooms. The desk is empty. Someone got there first.",
      why: "We hurry through four hours. Odile banks both progress dice in each, and stops the Rival twice. Both reserves are in the bar, and they are what midnight will be fought with.",
    },
    {
      moves: [
        {
          type: "reveal",
          rival: {
            name: "Aunt Severine",
            pronouns: "she/her",
            mask: "sleek bronze serpent",
            isLover: false,
          },
        },
        { type: "bring-in", danger: 0 },
        {
          type: "roll",
          goal: "Snatch the confession before it is read out",
          danger: "The whole room sees",
          second: 5,
          invocations: [6, 0],
          thwarting: true,
          faces: [5, 4, 4, 3, 1],
        },
        { type: "place", stake: 0, die: 0 },
        { type: "place", stake: 1, die: 3 },
        { type: "place", stake: 2, die: 1 },
      ],
      fiction:
        "Her own aunt taps a glass for silence, a folded paper in her hand. “I felt you take the key,” Teodor murmurs. “Go on, then.”",
      why: "At midnight the Rival must have a face, and the old danger lands. Invocations are worth nothing after this scene, so she spends two. The 5 goes on the goal, because a thwart needs a full success.",
    },
    {
      moves: [{ type: "settle" }, { type: "thwart", die: 2, face: 3 }, { type: "decline" }],
      why: "She rerolls the Rival's 6, since it cannot get any worse. As a 3 it can be paid off with a die that would have bought nothing.",
    },
    {
      moves: [
        { type: "aim", whose: "lover", text: "Keep his oath to the Margrave" },
        { type: "aim", whose: "rival", text: "Disgrace the heir, and inherit" },
        { type: "open-gift" },
      ],
      why: "The player says what Teodor and Severine are after. Then each of the Rival's dice is negated by the cheapest die that meets it. Six dice of 4 or more are left, for seven outcomes. Something must be given up.",
    },
    {
      moves: [
        ...[0, 5, 9, 2, 3, 10].map((die, at): Move => ({
          type: "claim",
          die,
          outcome: [2, 0, 1, 3, 5, 4][at] ?? 0,
        })),
        { type: "end" },
      ],
      fiction:
        "The confession burns in the punch bowl. Teodor keeps his post, his neck and his oath, and sees Severine to her carriage.",
      why: "She stops the Rival first, because leaving the scheme to succeed is the one way to lose. Beating the Rival is not the same as winning: what it cost is for the other dice to say. So she saves her brother, herself and everything of Teodor's, except his love. Would you have?",
    },
  ],
};
