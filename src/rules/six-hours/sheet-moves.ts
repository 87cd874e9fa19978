import type { Face } from "../dice.ts";
import { must, mustRoll, type Handlers } from "../move.ts";
import { stopped } from "../words.ts";
import { strike } from "./clock.ts";
import { playProgress } from "./extra-dice.ts";
import type { Game, Question } from "./game.ts";
import type { Trigger } from "./roll-tables.ts";
import { showDice, SPOTS } from "./spots.ts";
import { voices } from "./voice.ts";

export type SheetMove =
  | { type: "bank"; trigger: Trigger; face: Face }
  | { type: "restore"; invocation: number }
  | { type: "write-invocation"; text: string }
  | { type: "decline" }
  | { type: "gain"; list: "conditions" | "assets"; text: string }
  | { type: "lose"; list: "conditions" | "assets"; at: number }
  | { type: "bring-in"; danger: number }
  | { type: "answer"; question: Question; text: string };

const A_THING = { conditions: "a condition", assets: "an asset" };

export const SHEET_MOVES: Handlers<Game, SheetMove> = {
  bank(game, { trigger, face }, log) {
    playProgress(game, trigger, log);
    mustRoll([face], 1, "extra-dice#progress-dice");
    game.reserve.push(face);
    showDice(log, SPOTS.cup, SPOTS.reserve, [face]);
    log.note("It goes straight to the reserve.", [face]);
  },

  restore(game, move, log) {
    const invocation = game.invocations[move.invocation];
    must(invocation?.used, "That Invocation is not checked off.", "extra-dice#refreshing");
    invocation.used = false;
    log.show({ type: "invocation", at: move.invocation, used: false });
    game.owed.shift();
    log.note(stopped(`An Invocation is restored: ${invocation.text}`));
  },

  "write-invocation"(game, { text }, log) {
    must(text.trim(), "Write the new Invocation first.", "extra-dice#refreshing");
    game.invocations.push({ text: text.trim(), used: false });
    log.show({ type: "invocation", at: game.invocations.length - 1, used: false });
    game.owed.shift();
    log.note(stopped(`A new Invocation is written: ${text}`));
  },

  decline(game, _, log) {
    const offer =
      game.owed.shift() === "thwart" ? "to reroll one of the Rival's dice" : "of an Invocation";
    log.note(`The chance ${offer} is let go.`);
  },

  gain(game, { list, text }, log) {
    must(text.trim(), "Name it first.", "rolling#hinder-and-help");
    game[list].push(text.trim());
    log.note(stopped(`${voices(game).hero.Name} gains ${A_THING[list]}: ${text}`));
  },

  lose(game, { list, at }, log) {
    must(at in game[list], "That is not on your sheet.", "rolling#hinder-and-help");
    log.note(
      stopped(
        `${voices(game).hero.Name} loses ${A_THING[list]}: ${game[list].splice(at, 1).join()}`,
      ),
    );
  },

  "bring-in"(game, { danger }, log) {
    must(danger in game.heldDangers, "No such danger is held back.", "rolling#holding-back");
    strike(game.heldDangers.splice(danger, 1).join(), log);
  },

  answer(game, { question, text }, log) {
    must(text.trim(), "Write the answer first.", "hero#open-questions");
    game.answers[question] = text.trim();
    const { hero, lover, rival } = voices(game);
    const learned = {
      desire: `why ${lover.name} wants ${hero.name}`,
      hatred: `why ${rival.name} hates ${hero.name}`,
      secret: `${hero.name}'s secret`,
    };
    log.tell(stopped(`Now we learn ${learned[question]}`));
  },
};
