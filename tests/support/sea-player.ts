import { diceAndStake } from "#rules/midnight-and-sea/attempt.ts";
import { attemptOf } from "#rules/midnight-and-sea/game.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { liveSlots, openSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";

const SIDES = ["midnight", "sea"];

/** Moves that players who pick live entries might try, legal or not, in a random order. */
export function seaMoves(game, { below, faces, flip, pick, some, shuffled }) {
  const { sheet, setting } = game.players[game.voyager];
  const other = setting === "sea" ? "midnight" : "sea";
  const navigator = game.players[(game.voyager + 1) % game.players.length].sheet;
  const seat = below(game.players.length);
  const side = pick(SIDES);
  const unstruck = (of) => itemsOf(of).filter((one) => !game.struck?.includes(one));
  const item = pick(unstruck(side));
  const live = pick(liveSlots(sheet[setting]));
  const fresh = `entry ${below(1e9)}`;
  const name = flip() ? (pick(sheet[side].burned)?.name.toUpperCase() ?? fresh) : fresh;
  const slip = flip(12)
    ? [{ type: "slip", forfeit: { side, slot: flip() ? null : below(6) } }]
    : [];
  if (flip(40)) slip.push({ type: "call-slip" });
  if (game.situation.slipCalled)
    return shuffled([{ type: "slip", forfeit: { side, slot: null } }, { type: "dismiss-slip" }]);
  const moves = {
    frame: () => [
      { type: "frame", items: [pick(unstruck(setting))], text: "" },
      { type: "resume" },
      ...(flip(20) ? [{ type: "option", rule: pick(["helping", "audience"]), on: flip() }] : []),
      ...(flip(20) ? [{ type: "strike", item, struck: flip() }] : []),
      {
        type: "buy",
        seat: game.voyager,
        side: setting,
        slot: pick(openSlots(sheet[setting])),
        name,
        dice: 1 + below(3),
      },
      ...(live === undefined
        ? [{ type: "buy", seat: game.voyager, side: setting, slot: 0, name: fresh, dice: 1 }]
        : []),
      { type: "raise", seat, side, slot: below(6) },
      ...(live === undefined || flip(3) ? [{ type: "cross", slot: live ?? null }] : []),
    ],
    choose: () => [{ type: "choose", slot: live }, ...slip],
    stake: () => [...[1, 2, 3, 4, 5, 5, 6].map((dice) => ({ type: "stake", dice })), ...slip],
    roll() {
      const brought = {
        assets: some([...sheet.assets.keys()], 3),
        liabilities: some([...sheet.liabilities.keys()]),
      };
      return [
        { type: "roll", faces: faces(diceAndStake(attemptOf(game), brought).dice), ...brought },
        ...(flip(4)
          ? [{ type: "bring", kind: pick(["assets", "liabilities"]), at: 0, brought: flip() }]
          : []),
        {
          type: "helper",
          seat,
          slot: below(6),
          role: pick(["asset", "liability"]),
          selfPaid: flip(),
          fromSea: below(3),
        },
        ...slip,
      ];
    },
    divide: () => [0, 1, 2, 3, 4, 5].map((toSea) => ({ type: "divide", toSea })),
    reward: () => [
      { type: "grant", item },
      ...SIDES.flatMap((list) =>
        navigator[list].burned.map((_, burned) => ({
          type: "unburn",
          side: list,
          burned,
          slot: pick(openSlots(navigator[list])),
        })),
      ),
    ],
    failed: () => [
      { type: "relate", pool: side, slot: pick(openSlots(sheet[other])), name, dice: 1 + below(2) },
      { type: "retry", slot: live },
      { type: "give-up" },
      ...slip,
    ],
    penalty: () => [
      { type: "impose", item },
      { type: "convert", from: below(6), to: pick(openSlots(sheet.sea)) },
      { type: "spare" },
      ...slip,
    ],
    audience: () => [
      { type: "award", navigator: pick([null, ...SIDES]), voyager: pick([null, ...SIDES]) },
      { type: "award", seat: pick(game.waiting), navigator: null, voyager: null },
      {
        type: "awards",
        given: some(game.waiting).map((one) => ({ seat: one, navigator: side, voyager: null })),
      },
      ...(flip(4) ? [{ type: "receive", receiver: pick(["navigator", "voyager"]), side }] : []),
    ],
    epilogue: () => [{ type: "epilogue", told: flip() }],
  };
  return shuffled(moves[game.phase]());
}
