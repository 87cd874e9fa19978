import * as v from "valibot";
import type { Example } from "#content-types.ts";
import { BLANK_HERO, type Hero } from "#rules/six-hours/cast.ts";
import { opening } from "#rules/six-hours/describe.ts";
import { newGame, type Game } from "#rules/six-hours/game.ts";
import { play, type Move } from "#rules/six-hours/play.ts";
import { checkMoves } from "../examples.ts";
import { each, fields, list, oneOf, words } from "../schemas.ts";
import { readYaml } from "../yaml.ts";

const FILE = "content/six-hours/example.yaml";

const written = readYaml(
  FILE,
  fields({
    title: words(),
    summary: words(),
    hero: each(Object.keys(BLANK_HERO) as (keyof Hero)[], words()),
    beats: list(
      fields({
        // The rules check each move, below.
        moves: v.array(v.custom<Move>(() => true)),
        fate: v.optional(oneOf(["hero", "rival", "lover"])),
        asks: v.optional(words()),
        fiction: v.optional(words()),
        why: words(),
      }),
    ),
  }),
);

const start = newGame(written.hero);

checkMoves(FILE, written.beats, start, play);

export const { summary } = written;
export const example: Example<Game, Move> = {
  title: written.title,
  start,
  opening: opening(start),
  beats: written.beats.map(({ asks, fate, ...beat }, at) => ({
    ...beat,
    ...(asks && { question: { id: fate ? `fate-${fate}` : `example-${at}`, text: asks, fate } }),
  })),
};
