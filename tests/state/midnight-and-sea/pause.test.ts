import { expect, test } from "vitest";
import { cueOf } from "#state/midnight-and-sea/cues.ts";
import { drawSituation } from "#state/midnight-and-sea/draw-situation.ts";
import { sceneMoves } from "#state/midnight-and-sea/pause.ts";
import { after, does, newVoyage } from "#tests/support/story.ts";
import { everyStep } from "#tests/support/table-steps.ts";

test.each(everyStep(4))("at “$step”, fading ends whatever is being told", ({ save }) => {
  const { game } = after(save, does.move(sceneMoves(save.game).fade));
  const speaker = cueOf(save.game)?.speaker;
  if (game.phase === "epilogue") expect(cueOf(game).speaker).not.toBe(speaker);
  else expect(cueOf(game)).toBeUndefined();
  // Fading a gift must not skip the scene that follows it.
  if (save.game.interludes?.length) expect(game.turn).toBe(save.game.turn);
});

test("each time that a scene is set again, the Navigator has a new draw", () => {
  const saves = [newVoyage()];
  while (saves.length < 4) saves.push(after(saves.at(-1), does.move({ type: "reframe" })));
  expect(new Set(saves.map(({ game }) => drawSituation(game, "seed").items.join())).size).toBe(4);
});
