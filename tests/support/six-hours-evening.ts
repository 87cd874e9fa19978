// Plays Six Hours on a save in memory, and asks its questions as the stage does.
import { vi } from "vitest";
import {
  askAfterMove,
  openSpark,
  sparkDraft,
  sparkTwist,
  writeUnderSpark,
} from "#islands/six-hours/play/journal/spark-draft.ts";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { BLANK_LOVER, stepOf, TRIGGERS } from "#rules/six-hours/index.ts";
import { storyDesk } from "#state/desk/story-desk.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { chance } from "./chance.ts";
import { newEvening } from "./story.ts";

/** Makes the site's own draws repeatable. */
export function seedDraws(seed) {
  const { below } = chance(seed);
  vi.spyOn(crypto, "getRandomValues").mockImplementation((array) =>
    array.fill(below(2 ** 16) * 2 ** 16 + below(2 ** 16)),
  );
}

export function stageOn(start) {
  let save = start;
  const lastMove = { events: [] };
  const desk = () =>
    storyDesk(sixHours, {
      read: () => save,
      lastMove,
      update: (change) => void (save = change(save)),
    });
  return {
    desk,
    spark: () => openSpark(desk()),
    write: (text) => writeUnderSpark(desk(), text),
    play(...moves) {
      for (const move of moves) {
        const played = desk().act(move);
        if (!played.ok) throw new Error(`${move.type} was refused: ${played.reason}`);
        askAfterMove(desk(), { move, events: played.events });
      }
    },
  };
}

/**
 * A whole evening, with two rolls, a twist and the Rival's act in each hour. The player answers each
 * question with the chance `answers`. Returns every question that was shown.
 */
export function playEvening(seed, answers) {
  const { below, face, faces, flip, pick } = chance(seed);
  const stage = stageOn(newEvening());
  const game = () => stage.desk().game;
  const shown = [];
  function read() {
    const { question } = stage.spark() ?? {};
    if (!question || question.id === shown.at(-1)?.id) return;
    const { kind, lead } = sparkDraft(stage.desk()).value;
    const namesCast = castMembers(game()).some(({ name }) => question.text.includes(name));
    shown.push({ ...question, kind, hour: game().hour, isFamiliar: namesCast || !!lead });
    if (below(100) < answers * 100) stage.write("Words.");
  }
  function play(...moves) {
    stage.play(...moves);
    while (game().owed.length) stage.play({ type: "decline" });
    read();
  }
  function roll() {
    play({
      type: "roll",
      goal: "g",
      danger: `danger ${below(1e6)}`,
      second: face(),
      faces: faces(3),
    });
    play({ type: "place-best" });
    if (flip(3)) stage.desk().act({ type: "hold", stake: 1, held: true });
    play({ type: "settle" });
  }
  function twist() {
    sparkTwist(stage.desk());
    read();
  }
  while (game().hour < 6) {
    const open = [1, 2, 3, 4, 5, 6].filter((event) => !game().crossed.includes(event));
    play({ type: "pick-event", event: pick(open) });
    roll();
    if (game().hour === 2) play({ type: "meet-lover", lover: { ...BLANK_LOVER, name: "Teodor" } });
    twist();
    if (flip(4)) play({ type: "open-thread", text: `Who knocked at ${game().hour}?` });
    if (game().lover && flip(3))
      play({ type: "lover-acts", isLover: true, act: face(), face: face(), countsForRival: false });
    play({ type: "bank", trigger: pick(TRIGGERS.slice(0, -1)), face: face() });
    roll();
    play({ type: "rival-acts", act: face(), succeeds: !flip(3) });
    play({ type: "end-hour", faces: game().rivalSucceeded ? faces(1) : [] });
  }
  if (stepOf(game()) === "reveal")
    play({ type: "reveal", rival: { name: "Severin", pronouns: "he", isLover: false } });
  twist();
  roll();
  return shown;
}
