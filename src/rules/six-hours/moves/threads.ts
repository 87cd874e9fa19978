import type { Face } from "../../dice.ts";
import { refuseUnless, requireFaces, type Handlers, type Rule } from "../../move.ts";
import { withFullStop } from "../../words.ts";
import type { GameCore } from "../core.ts";
import { namesOf } from "../names.ts";

/** Moves that only record the story. None changes a die or an outcome. */
export type ThreadMove =
  | { type: "aim"; whose: "lover" | "rival"; text: string }
  | { type: "open-thread"; text: string }
  | { type: "close-thread"; thread: number }
  | { type: "aside"; text: string; faces?: Face[]; story?: boolean };

const RULE: Rule = "hero#open-questions";

/** The field that stores the Lover's goal, and the one that stores the Rival's scheme. */
export const AIMS = { lover: "loverGoal", rival: "scheme" } as const;

export const THREAD_MOVES: Handlers<GameCore, ThreadMove> = {
  aim(core, { whose, text }, log) {
    refuseUnless(text.trim(), "Write it first.", "gift#outcomes");
    core[AIMS[whose]] = text.trim();
    const aim = whose === "lover" ? "goal" : "scheme";
    log.tell(withFullStop(`This is ${namesOf(core)[whose].name}'s ${aim}: ${text.trim()}`));
  },

  "open-thread"(core, { text }, log) {
    refuseUnless(text.trim(), "Write the question first.", RULE);
    refuseUnless(!core.threads?.includes(text.trim()), "That question is already open.", RULE);
    (core.threads ??= []).push(text.trim());
    log.note(withFullStop(`A question is left open: ${text.trim()}`));
  },

  "close-thread"(core, { thread }, log) {
    const text = core.threads?.[thread];
    refuseUnless(text !== undefined, "No such question is open.", RULE);
    core.threads?.splice(thread, 1);
    log.note(withFullStop(`A question is settled: ${text}`));
  },

  aside(_, { text, faces = [], story }, log) {
    refuseUnless(text.trim(), "There is nothing to note.", "hours#prompts");
    requireFaces(faces, faces.length, "hours#prompts");
    (story ? log.tell : log.note)(withFullStop(text), faces);
  },
};
