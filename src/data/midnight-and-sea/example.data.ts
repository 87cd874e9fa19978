import * as v from "valibot";
import type { Example } from "#content-types.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import { newGame } from "#rules/midnight-and-sea/new-game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { introductionsOf } from "#rules/midnight-and-sea/telling.ts";
import { checkMoves } from "../examples.ts";
import { fields, list, oneOf, words } from "../schemas.ts";
import { mistakeAt, readYaml } from "../yaml.ts";
import { SHEETS_BY_ID } from "./characters.ts";

const FILE = "content/midnight-and-sea/example.yaml";

const written = readYaml(
  FILE,
  fields({
    title: words(),
    summary: words(),
    seats: list(oneOf([...SHEETS_BY_ID.keys()])),
    beats: list(
      fields({
        // The rules check each move, below.
        moves: v.array(v.custom<Move>(() => true)),
        asks: v.optional(words()),
        fiction: v.optional(words()),
        why: words(),
      }),
    ),
  }),
);

const table = newGame(
  written.seats.map((id) => ({ name: "", sheet: SHEETS_BY_ID.get(id) as Sheet })),
);
if (!table.ok) throw mistakeAt(FILE, ["seats"], table.reason);

checkMoves(FILE, written.beats, table.game, play);

export const { summary } = written;
export const example: Example<Game, Move> = {
  title: written.title,
  start: { ...table.game, interludes: introductionsOf(written.seats) },
  opening: table.lines,
  beats: written.beats.map(({ asks, ...beat }, at) => ({
    ...beat,
    ...(asks && { question: { id: `example-${at}`, text: asks } }),
  })),
};
