import type { Face } from "../../dice.ts";
import { refuseUnless, requireFaces, type Handlers } from "../../move.ts";
import { withFullStop } from "../../words.ts";
import { playProgress } from "../extra-dice.ts";
import type { Game, Question } from "../game.ts";
import { namesOf } from "../names.ts";
import type { Trigger } from "../roll-tables.ts";
import { showDice, SPOTS } from "../spots.ts";
import { bringInDanger } from "./clock.ts";

export type SheetMove =
  | { type: "bank"; trigger: Trigger; face: Face }
  | { type: "restore"; invocation: number }
  | { type: "write-invocation"; text: string }
  | { type: "decline" }
  | { type: "gain"; list: "conditions" | "assets"; text: string }
  | { type: "lose"; list: "conditions" | "assets"; at: number }
  | { type: "bring-in"; danger: number }
  | { type: "answer"; question: Question; text: string };

const ITEM_NOUNS = { conditions: "a condition", assets: "an asset" };

export const SHEET_MOVES: Handlers<Game, SheetMove> = {
  bank(game, { trigger, face }, log) {
    playProgress(game, trigger, log);
    requireFaces([face], 1, "extra-dice#progress-dice");
    game.reserve.push(face);
    showDice(log, SPOTS.cup, SPOTS.reserve, [face]);
    log.note("It goes straight to the reserve.", [face]);
  },

  restore(game, move, log) {
    const invocation = game.invocations[move.invocation];
    refuseUnless(invocation?.used, "That Invocation is not checked off.", "extra-dice#refreshing");
    invocation.used = false;
    log.show({ type: "invocation", at: move.invocation, used: false });
    game.owed.shift();
    log.note(withFullStop(`An Invocation is restored: ${invocation.text}`));
  },

  "write-invocation"(game, { text }, log) {
    refuseUnless(text.trim(), "Write the new Invocation first.", "extra-dice#refreshing");
    game.invocations.push({ text: text.trim(), used: false });
    log.show({ type: "invocation", at: game.invocations.length - 1, used: false });
    game.owed.shift();
    log.note(withFullStop(`A new Invocation is written: ${text}`));
  },

  decline(game, _, log) {
    const offer =
      game.owed.shift() === "thwart" ? "to reroll one of the Rival's dice" : "of an Invocation";
    log.note(`The chance ${offer} is let go.`);
  },

  gain(game, { list, text }, log) {
    refuseUnless(text.trim(), "Name it first.", "rolling#hinder-and-help");
    game[list].push(text.trim());
    log.note(withFullStop(`${namesOf(game).hero.Name} gains ${ITEM_NOUNS[list]}: ${text}`));
  },

  lose(game, { list, at }, log) {
    refuseUnless(at in game[list], "That is not on your sheet.", "rolling#hinder-and-help");
    log.note(
      withFullStop(
        `${namesOf(game).hero.Name} loses ${ITEM_NOUNS[list]}: ${game[list].splice(at, 1).join()}`,
      ),
    );
  },

  "bring-in"(game, { danger }, log) {
    refuseUnless(
      danger in game.heldDangers,
      "No such danger is held back.",
      "rolling#holding-back",
    );
    bringInDanger(game.heldDangers.splice(danger, 1).join(), log);
  },

  answer(game, { question, text }, log) {
    refuseUnless(text.trim(), "Write the answer first.", "hero#open-questions");
    game.answers[question] = text.trim();
    const { hero, lover, rival } = namesOf(game);
    const learned = {
      desire: `why ${lover.name} wants ${hero.name}`,
      hatred: `why ${rival.name} hates ${hero.name}`,
      secret: `${hero.name}'s secret`,
    };
    log.tell(withFullStop(`Now we learn ${learned[question]}`));
  },
};
