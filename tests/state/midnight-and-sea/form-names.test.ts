import { expect, test } from "vitest";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { newGame } from "#rules/midnight-and-sea/new-game.ts";
import { adoptOlderDrafts } from "#state/midnight-and-sea/form-names.ts";

test.each(["midnight", "sea"] as const)(
  "an older save's situation text goes to the Voyager's setting: %s",
  (setting) => {
    const { game } = newGame(READY_MADE.slice(0, 2).map((sheet) => ({ name: "", sheet })));
    game.players[0].setting = setting;
    const drafts = { "turn1.text": "The bridge is out" };
    adoptOlderDrafts({ game, drafts, draft: (key, text) => (drafts[key] = text) });
    expect(drafts).toEqual({ "turn1.text": null, [`turn1.${setting}-text`]: "The bridge is out" });
  },
);
