import type { GuestDetails, Person } from "./cast.ts";
import type { GameCore } from "./core.ts";
import { detailsOf } from "./moves/guests.ts";
import { namesOf } from "./names.ts";

/** Someone at the ball besides the hero, whatever part they play. */
export interface CastMember extends Person, GuestDetails {
  isLover: boolean;
  isRival: boolean;
  /** Their index in `guests`. The Lover and the Rival have none. */
  guest?: number;
  /** An ordinary lover. */
  lover?: boolean;
}

/** The Lover, the guests and the Rival, as far as they are known. One who is both appears once. */
export function castMembers(core: GameCore): CastMember[] {
  const { lover, rival, guests = [] } = core;
  const names = namesOf(core);
  const members: CastMember[] = guests.map((one, guest) => ({
    ...one,
    guest,
    isLover: false,
    isRival: false,
  }));
  if (lover)
    members.unshift({
      ...detailsOf(lover),
      name: names.lover.name,
      pronouns: lover.pronouns,
      isLover: true,
      isRival: !!rival?.isLover,
    });
  if (rival && !(rival.isLover && lover))
    members.push({
      ...detailsOf(rival),
      name: names.rival.name,
      pronouns: rival.pronouns,
      isLover: false,
      isRival: true,
    });
  return members;
}

/** The Rival, once revealed. */
export const rivalIn = (core: GameCore): CastMember | undefined =>
  castMembers(core).find(({ isRival }) => isRival);

/** Those who can be invoked as "a partner other than the Lover". */
export const partnersOf = (core: GameCore): CastMember[] =>
  castMembers(core).filter(({ isLover }) => !isLover);

export function roleOf({ isLover, isRival, lover }: CastMember): string {
  if (isLover) return isRival ? "the Lover and the Rival" : "the Lover";
  return isRival ? "the Rival" : lover ? "a lover" : "";
}
