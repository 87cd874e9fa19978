import * as v from "valibot";
import { BLANK_HERO } from "#rules/six-hours/cast.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { USUAL_SWITCHES } from "#rules/six-hours/switches.ts";
import { withDraft } from "#saves/drafts.ts";
import { drafts } from "#saves/format/shapes.ts";
import { consumeForm } from "#saves/typed-words.ts";
import { persisted } from "../persisted.ts";
import { coreShape } from "./core-shape.ts";

const { hero, switches } = coreShape.entries;

/** The hero being made on the play page. */
export const setup = persisted("setup:six-hours", v.object({ hero, switches, drafts }), {
  hero: BLANK_HERO,
  switches: USUAL_SWITCHES,
  drafts: {},
});

export const setSetupDraft = (key: string, text: string | null): void =>
  setup.update((now) => ({ ...now, drafts: withDraft(now.drafts, key, text) }));

/** Empties the form that began a game. Typed words that the game did not take are still offered. */
export const consumeSetupForm = (form: string, game: Game): void =>
  setup.update((now) => ({
    ...now,
    ...(form === "hero" && { hero: BLANK_HERO }),
    drafts: consumeForm(now.drafts, form, { game, lines: [] }).left,
  }));
