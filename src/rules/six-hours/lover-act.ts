import type { Switches } from "./switches.ts";
import { LOVER_BENEFITS } from "./tables.ts";

/** The lowest face on which the Lover's act benefits the hero. Above 6, it cannot be rolled. */
export const loverNeeds = (number: number, switches: Pick<Switches, "loverTakesFour">): number =>
  switches.loverTakesFour ? Math.min(number, LOVER_BENEFITS) : number;

export const chanceToReach = (needs: number): number => Math.min(1, Math.max(0, (7 - needs) / 6));
