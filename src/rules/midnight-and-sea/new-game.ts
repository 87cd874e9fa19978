import { isWhole } from "../dice.ts";
import { applyToCopy, refuseUnless, type Played } from "../move.ts";
import { listOf, nullable, optional, record, text, whole, type Shape } from "../shapes.ts";
import { joinWithAnd, nDice } from "../words.ts";
import { noSituation, voyagerOf, type Game } from "./game.ts";
import { whyNotStruck } from "./moves/pause.ts";
import { missingFrom } from "./sheet/readiness.ts";
import type { Sheet } from "./sheet/sheet.ts";
import { asStarting, withPools } from "./sheet/starting.ts";
import { USUAL_SWITCHES, type Switches } from "./switches.ts";
import { FEWEST_PLAYERS, MOST_PLAYERS, SETTINGS, startingKitty } from "./tables.ts";

export interface Seat {
  name: string;
  sheet: Sheet;
}

const slots: Shape = (value) =>
  listOf(optional(nullable(record({ name: text, dice: whole }))))(value) &&
  (value as unknown[]).length === SETTINGS.sea.choices.length;
const list = record({ who: text, seeks: text, shuns: text, slots, pool: whole });

const areSeats = listOf(
  record({ name: text, sheet: record({ name: text, midnight: list, sea: list }) }),
);
const areItems = listOf(text);

export function newGame(
  seats: Seat[],
  voyager = 0,
  switches: Switches = USUAL_SWITCHES,
  struck: readonly string[] = [],
  shorterNight = false,
): Played<Game> {
  if (!areSeats(seats))
    return { ok: false, reason: "Each seat needs a name and a whole sheet.", rule: "setup#kitty" };
  if (!switches || !areItems(struck))
    return {
      ok: false,
      reason: "The switches must be an object, and the struck items a list of names.",
      rule: "setup#kitty",
    };
  const kitty = startingKitty(seats.length, shorterNight);
  const start: Game = {
    switches,
    players: seats.map(({ name, sheet }) => ({
      name: name.trim() || sheet.name.trim(),
      sheet: withPools(asStarting(sheet), switches.twelveInAll),
      setting: "midnight",
      circled: [],
      suspended: null,
    })),
    kitty,
    voyager,
    turn: 1,
    phase: "frame",
    situation: noSituation(),
    waiting: [],
    ...(shorterNight ? { shortKitty: kitty } : {}),
    ...(struck.length ? { struck: [...struck] } : {}),
  };
  return applyToCopy(start, (game, log) => {
    refuseUnless(
      isWhole(seats.length, FEWEST_PLAYERS, MOST_PLAYERS),
      `A table seats ${FEWEST_PLAYERS} to ${MOST_PLAYERS} players.`,
      "setup#kitty",
    );
    refuseUnless(
      isWhole(voyager, 0, seats.length - 1),
      "Nobody sits there.",
      "setup#first-voyager",
    );
    const why = whyNotStruck(struck);
    refuseUnless(!why, why ?? "", "situations#lists");
    game.players.forEach(({ name, sheet }, seat) => {
      const [missing] = missingFrom(sheet, switches.twelveInAll);
      refuseUnless(
        !missing,
        `The sheet in seat ${seat + 1} is not ready. ${missing}`,
        "setup#entries",
      );
      refuseUnless(
        game.players.findIndex((other) => other.name === name) === seat,
        `Two seats are called ${name}. Give each its own name.`,
        "setup#first-voyager",
      );
    });
    log.tell(`It is Midnight for ${joinWithAnd(game.players.map(({ sheet }) => sheet.name))}.`);
    log.note(`The kitty holds ${nDice(game.kitty)}. ${voyagerOf(game).name} is the first Voyager.`);
  });
}
