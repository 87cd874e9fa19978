import { capital } from "../words.ts";
import { outcomesWon } from "./gift-moves.ts";
import { SCHEME } from "./gift.ts";
import type { Table } from "./table.ts";
import { voices } from "./voice.ts";

export interface Ending {
  victory: boolean;
  /** The seven outcomes, told in the cast's names and pronouns. */
  story: string;
  verdict: string;
}

export function endingOf(table: Table): Ending {
  const won = outcomesWon(table);
  const [life, goal, scheme, loverLife, loverGoal, lot, choice] = won;
  const { hero, lover, rival } = voices(table);
  const and = (a?: boolean, b?: boolean) => (a === b ? "and" : "but");
  const other = table.rival?.isLover ? `${lover.their} own scheme` : rival.name;
  return {
    victory: !!won[SCHEME],
    story: [
      `${hero.Name} ${life ? "lives to see the dawn" : "dies"}, ${and(life, goal)} ${hero.their} goal ${goal ? "is achieved" : "fails"}.`,
      `${rival.Name}'s scheme ${scheme ? "comes to nothing" : "succeeds"}.`,
      `${lover.Name} ${loverLife ? "survives" : "dies"}.`,
      `${capital(lover.their)} goal ${loverGoal ? "is met" : "fails"}, ${and(loverGoal, lot)} ${lover.their} lot is ${lot ? "the better for this night" : "ruin"}.`,
      `At the last, ${lover.they} ${lover.verb("chooses", "choose")} ${choice ? hero.name : other}.`,
    ].join(" "),
    verdict: scheme ? `${rival.Name} is beaten. You win.` : `${rival.Name} wins, and so you lose.`,
  };
}
