// The questions that have a field of their own. They follow from the game, so nothing is stored.
import { FATE_QUESTIONS, QUESTIONS } from "#data/six-hours/questions.data.ts";
import type { Cast } from "#rules/six-hours/cast.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { outcomesWon } from "#rules/six-hours/moves/gift.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { questionsIn } from "#saves/journal/journal.ts";
import type { Save, StoryQuestion } from "#saves/save.ts";
import { fill, type Words } from "../suggest.ts";

function wordsOf(game: Game): Words {
  const { lover, rival } = namesOf(game);
  return { lover: lover.name, rival: rival.name, other: "the host" };
}

/** One of a list. The hero's name and goal choose it, so it is the same on every device. */
function chosenByHero(game: Game, occasion: "arrival" | "sequel" | "gift"): StoryQuestion {
  const prompts = Object.entries(QUESTIONS[occasion]);
  const letters = [...(game.hero.name + game.hero.goal)];
  const sum = letters.reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const [id = "", template = ""] = prompts[sum % prompts.length] ?? [];
  return { id, text: fill(template, wordsOf(game)) };
}

export const arrivalQuestion = (game: Game): StoryQuestion =>
  chosenByHero(game, game.year ? "sequel" : "arrival");

/** Once it is answered it stays, even if a correction changes the hero's name or goal. */
export const giftQuestion = ({ game, journal }: Save<Game>): StoryQuestion =>
  questionsIn(journal).findLast(({ id }) => Object.hasOwn(QUESTIONS.gift, id)) ??
  chosenByHero(game, "gift");

/** The question for one person at dawn. Its id stays the same if the ending is undone and changed. */
export function fateQuestion(game: Game, whose: keyof Cast): StoryQuestion {
  const [life, goal, beaten, loverLife, , , chosen] = outcomesWon(game);
  const lives = (alive?: boolean) => (alive ? "lives" : "dies");
  const template = {
    hero: FATE_QUESTIONS.hero[`${lives(life)}And${goal ? "Wins" : "Fails"}`],
    rival: FATE_QUESTIONS.rival[beaten ? "beaten" : "wins"],
    lover: FATE_QUESTIONS.lover[`${lives(loverLife)}And${chosen ? "ChoosesYou" : "Leaves"}`],
  }[whose];
  return { id: `fate-${whose}`, text: fill(template, wordsOf(game)), fate: whose };
}
