import type { Looks, Person } from "./cast.ts";
import { looksOf } from "./guests.ts";
import type { Table } from "./table.ts";
import { voices } from "./voice.ts";

/** Someone at the ball besides the hero, whatever part they play. */
export interface Member extends Person, Looks {
  isLover: boolean;
  isRival: boolean;
  /** Their place among the guests, for those who are neither. */
  guest?: number;
  /** An ordinary lover. */
  lover?: boolean;
}

/** The Lover, the guests and the Rival, as far as they are known. One who is both appears once. */
export function companyOf(table: Table): Member[] {
  const { lover, rival, guests = [] } = table;
  const names = voices(table);
  const company: Member[] = guests.map((one, guest) => ({
    ...one,
    guest,
    isLover: false,
    isRival: false,
  }));
  if (lover)
    company.unshift({
      ...looksOf(lover),
      name: names.lover.name,
      pronouns: lover.pronouns,
      isLover: true,
      isRival: !!rival?.isLover,
    });
  if (rival && !(rival.isLover && lover))
    company.push({
      ...looksOf(rival),
      name: names.rival.name,
      pronouns: rival.pronouns,
      isLover: false,
      isRival: true,
    });
  return company;
}

/** The Rival, once revealed. */
export const rivalIn = (table: Table): Member | undefined =>
  companyOf(table).find(({ isRival }) => isRival);

/** Those who can be invoked as "a partner other than the Lover". */
export const partnersOf = (table: Table): Member[] =>
  companyOf(table).filter(({ isLover }) => !isLover);

export function roleOf({ isLover, isRival, lover }: Member): string {
  if (isLover) return isRival ? "the Lover and the Rival" : "the Lover";
  return isRival ? "the Rival" : lover ? "a lover" : "";
}
