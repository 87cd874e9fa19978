import { useMemo } from "preact/hooks";
import { Coach } from "#islands/stage/Coach.tsx";
import { progressLeft } from "#rules/six-hours/extra-dice.ts";
import { MIDNIGHT, stepOf, type Game } from "#rules/six-hours/game.ts";
import { giftNeeds } from "#rules/six-hours/gift.ts";
import { rivalMustAct } from "#rules/six-hours/moves/clock.ts";
import { stillToWin } from "#rules/six-hours/moves/gift.ts";
import { dangerHappens } from "#rules/six-hours/moves/settle.ts";
import { PROGRESS_PER_HOUR } from "#rules/six-hours/roll-tables.ts";
import { $coached } from "#state/preferences.ts";

type Lessons = [id: string, applies: boolean, text: string][];

function lessonsOf(game: Game, preparing: boolean): Lessons {
  const step = stepOf(game);
  const scene = step === "scene" && !preparing;
  const { roll } = game;
  const midnight = game.hour === MIDNIGHT;
  return [
    ["event", step === "event", "Each hour opens with an event. Roll for it, or tap one."],
    ["roll", preparing, "Say what you want and what you fear, and roll. The rest can wait."],
    ["spare", preparing, "Take extra dice. What you leave over is banked, and buys your ending."],
    ["thwart", preparing, "Thwart the Rival with your goal, and you may reroll one of their dice."],
    [
      "assign",
      step === "assign" && !!roll?.placed.includes(null),
      "Tap a stake to give it the glowing die, or pick another first.",
    ],
    [
      "hold",
      !!roll?.stakes.some((_, place) => dangerHappens(roll, place)),
      "A danger that happens can be held back for a better moment.",
    ],
    ["refresh", step === "refresh", "Each Invocation adds a die to one roll, so take the offer."],
    [
      "gift",
      step === "gift" && stillToWin(game) > 0,
      `Tap a fate to turn it with a ${giftNeeds(game.switches)} or more. If the scheme succeeds, you lose.`,
    ],
    [
      "midnight",
      scene && midnight,
      "One last scene. Use your Invocations: the Gift takes only dice.",
    ],
    ["scene", scene, "Write what happens, if you like. When it could go wrong, risk something."],
    [
      "rival",
      scene && rivalMustAct(game),
      "The Rival must act once an hour. Tap More when the story is ready for it.",
    ],
    [
      "bank",
      scene && progressLeft(game) > 0,
      `You have ${PROGRESS_PER_HOUR} progress dice an hour. Add them to a roll, or bank them under More.`,
    ],
    [
      "turn",
      scene && !midnight && game.rivalActed,
      "When the event has played out, end the hour under More.",
    ],
    ["lover", scene && !game.lover, "One guest here is your Lover. Tap the masks when you meet."],
    [
      "number",
      scene && !!game.lover,
      "Impress the Lover once an hour: a lower Number turns their acts your way.",
    ],
    [
      "threads",
      scene && game.heldDangers.length > 0,
      "A danger held back waits under More. Bring it in, or it strikes at the Gift.",
    ],
  ];
}

/**
 * The first coaching tip that applies and has not been shown. It changes only when the game does.
 */
export function Lesson({ game, preparing }: { game: Game; preparing: boolean }) {
  const lesson = useMemo(() => {
    const taught = $coached.get();
    return lessonsOf(game, preparing)
      .map(([id, applies, text]) => ({ id: `six-hours:${id}`, applies, text }))
      .find(({ id, applies }) => applies && !taught.includes(id));
  }, [game, preparing]);
  return lesson ? <Coach id={lesson.id}>{lesson.text}</Coach> : null;
}
