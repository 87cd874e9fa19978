import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { diceAndStake } from "#rules/midnight-and-sea/attempt.ts";
import { attemptOf } from "#rules/midnight-and-sea/game.ts";
import { KINDS, LISTS } from "#rules/midnight-and-sea/lists.ts";
import { newGame } from "#rules/midnight-and-sea/new-game.ts";
import { play } from "#rules/midnight-and-sea/play.ts";
import { isOver } from "#rules/midnight-and-sea/progress.ts";
import { liveSlots, openSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { USUAL_SWITCHES } from "#rules/midnight-and-sea/switches.ts";
import { does, newVoyage } from "./story.ts";

/**
 * What an ordinary table would do next, as moves in order of preference. Navigators stake 3 most
 * often, and Voyagers keep three entries, retry half the time and use what they hold half the time.
 * One situation in twelve ends in a slip. An Audience member gives each receiver a die one time in four.
 */
function likelyMoves(game, { below, faces, flip, pick, some }) {
  const { sheet, setting } = game.players[game.voyager];
  const list = sheet[setting];
  const live = pick(liveSlots(list));
  const items = KINDS.map((kind) => pick(LISTS[setting][kind]));
  const item = pick(items);
  const award = () => (flip(4) ? setting : null);
  const buy = {
    type: "buy",
    seat: game.voyager,
    side: setting,
    slot: pick(openSlots(list)),
    name: `entry ${below(1e9)}`,
    dice: Math.min(list.pool, 3),
  };
  const moves = {
    frame: () => [
      liveSlots(list).length < 3 && list.pool && buy,
      (live === undefined || flip(5)) && { type: "cross", slot: live ?? null },
      game.players[game.voyager].suspended && { type: "resume" },
      { type: "frame", items, text: "" },
    ],
    choose: () => [
      flip(12) && { type: "slip", forfeit: { side: setting, slot: live } },
      { type: "choose", slot: live },
    ],
    stake: () => [{ type: "stake", dice: Math.min(game.kitty, pick([1, 2, 2, 3, 3, 3, 4, 4, 5])) }],
    roll() {
      const brought = {
        assets: some([...sheet.assets.keys()]),
        liabilities: some([...sheet.liabilities.keys()]).filter(
          (at) => !sheet.liabilities[at].brought,
        ),
      };
      const { dice } = diceAndStake(attemptOf(game), brought);
      return [{ type: "roll", faces: faces(dice), ...brought }];
    },
    divide: () => [{ type: "divide", toSea: below(game.situation.shares[0].dice + 1) }],
    reward: () => [{ type: "grant", item }],
    failed: () => [
      flip() && live !== undefined && { type: "retry", slot: live },
      { type: "give-up" },
    ],
    penalty: () => [flip() ? { type: "impose", item } : { type: "spare" }],
    audience: () => [
      { type: "award", navigator: award(), voyager: award() },
      { type: "award", navigator: null, voyager: null },
    ],
    epilogue: () => [{ type: "epilogue", told: true }],
  };
  return moves[game.phase]().filter(Boolean);
}

/** A save whose game has been played to its end, with nothing typed. */
export function simulatedNight(players, random) {
  let save = newVoyage(players);
  while (save.game.phase !== "ended") {
    const move = likelyMoves(save.game, random).find((one) => play(save.game, one).ok);
    save = does.move(move)(save);
  }
  return save;
}

/** How many situations one simulated game lasts. */
export function simulatedLength(players, { audience = false, shorterNight = false }, random) {
  const seats = READY_MADE.slice(0, players).map((sheet) => ({ name: "", sheet }));
  let { game } = newGame(seats, 0, { ...USUAL_SWITCHES, audience }, [], shorterNight);
  while (!isOver(game)) {
    const before = game;
    for (const move of likelyMoves(before, random)) {
      game = play(before, move).game ?? before;
      if (game !== before) break;
    }
    if (game === before) throw new Error(`The simulated table is stuck at “${game.phase}”.`);
  }
  return game.turn;
}
