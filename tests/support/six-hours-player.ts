import { BLANK_DETAILS, NOBODY } from "#rules/six-hours/cast.ts";
import { BLANK_LOVER, TRIGGERS } from "#rules/six-hours/index.ts";

export const BLANK_GUEST = { ...NOBODY, ...BLANK_DETAILS, lover: false };

/** Moves that a careless player might try, legal or not, in a random order. */
export function sixHoursMoves(game, { below, face, faces, flip, pick, some, shuffled }) {
  const index = (list) => below(list.length);
  const guest = () => ({ name: "Sev", pronouns: "she", isLover: flip(4) });
  if (game.roll)
    return shuffled([
      { type: "reroll", face: face() },
      { type: "swap", die: below(3), reserve: index(game.reserve) },
      { type: "place", stake: below(3), die: index(game.roll.dice) },
      { type: "place-best" },
      flip()
        ? { type: "read", stake: below(3), onGoalBands: flip() }
        : { type: "hold", stake: below(3), held: true },
      ...Array(3).fill({ type: "settle" }),
    ]);
  const invocations = some([...game.invocations.keys()], 6);
  const progress = some([pick(TRIGGERS), pick(TRIGGERS)], 3);
  const dice = faces(3 + invocations.length + progress.length);
  const aside = [
    { type: "meet-lover", lover: BLANK_LOVER, guest: flip() ? 0 : undefined, isRival: flip(4) },
    { type: "keep-guest", guest: { ...BLANK_GUEST, name: `Guest ${face()}`, station: "a spy" } },
    flip() ? { type: "drop-guest", guest: 0 } : { type: "take-lover", guest: 0, lover: flip() },
    { type: "aim", whose: pick(["lover", "rival"]), text: "a ship" },
    flip() ? { type: "open-thread", text: "Who knocked?" } : { type: "close-thread", thread: 0 },
    { type: "aside", text: "A free die", faces: faces(1) },
    { type: "disappoint" },
    { type: "lover-acts", isLover: flip(), act: face(), face: face(), countsForRival: flip() },
    { type: "gain", list: "assets", text: "a fan" },
    { type: "lose", list: "conditions", at: 0 },
    { type: "bring-in", danger: 0 },
    { type: "answer", question: "secret", text: "<b>debts</b> 🎭" },
    { type: "prompt", place: "kitchen", motif: "" },
    { type: "reveal", rival: guest(), guest: flip() ? 0 : undefined },
  ];
  return shuffled([
    ...(flip() ? [pick(aside)] : []),
    { type: "roll-event", face: face() },
    ...[1, 2, 3, 4, 5, 6].map((cross) => ({
      type: "pick-event",
      event: flip() ? cross : face(),
      cross,
    })),
    {
      type: "pick-event",
      event: [1, 2, 3, 4, 5, 6].find((event) => !game.crossed.includes(event)),
    },
    {
      type: "roll",
      goal: "g",
      danger: "d",
      second: flip() ? face() : "s",
      invocations,
      condition: "a limp",
      progress,
      hinder: flip(4) ? "h" : "",
      help: flip(4) ? "h" : "",
      thwarting: flip(),
      faces: dice,
    },
    { type: "bank", trigger: pick(TRIGGERS), face: face() },
    { type: "impress" },
    { type: "rival-acts", act: face(), succeeds: flip() },
    { type: "end-hour", faces: [] },
    { type: "end-hour", faces: faces(1) },
    ...(game.owed.includes("unmask")
      ? [{ type: "unmask", suspect: { ...guest(), isLover: !!game.lover && flip() }, face: face() }]
      : []),
    ...(game.hour === 6 ? [{ type: "reveal", rival: { ...guest(), isLover: false } }] : []),
    { type: "thwart", die: index(game.rivalReserve), face: face() },
    { type: "restore", invocation: index(game.invocations) },
    flip() ? { type: "write-invocation", text: "a key" } : { type: "decline" },
    { type: "open-gift" },
    ...(game.phase === "gift"
      ? [
          { type: "claim", outcome: below(7), die: index(game.reserve) },
          {
            type: "negate",
            rival: index(game.rivalReserve),
            die: flip() ? null : index(game.reserve),
          },
          { type: "claim-cheapest", outcome: below(7) },
          { type: "negate-best" },
          { type: "end" },
        ]
      : []),
  ]);
}
