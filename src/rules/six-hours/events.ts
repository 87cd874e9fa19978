import type { Face } from "../dice.ts";
import type { Verdict } from "./roll-tables.ts";

declare module "../move.ts" {
  /** What a move of this game can report, besides dice that travel. */
  interface Happenings {
    /** An event opens the scene, and `cross` is crossed off. */
    event: { type: "event"; event: Face; cross: Face };
    /** The event die shows a result that is already crossed off. */
    repeat: { type: "repeat"; event: Face };
    /** This hour begins. The last is midnight. */
    hour: { type: "hour"; hour: number };
    reroll: { type: "reroll"; die: number; old: Face; face: Face; kept: Face };
    "stake-read": { type: "stake-read"; stake: number; verdict: Verdict; held: boolean };
    invocation: { type: "invocation"; at: number; used: boolean };
    number: { type: "number"; number: number };
    "lover-act": { type: "lover-act"; face: Face; needs: number; benefits: "hero" | "rival" };
    /** A roll against an act of the Rival's has settled it, one way or the other. */
    opposed: { type: "opposed"; stopped: boolean };
    "mask-holds": { type: "mask-holds"; face: Face };
    unmasked: { type: "unmasked"; isLover: boolean };
    gift: { type: "gift" };
    dawn: { type: "dawn"; victory: boolean };
  }
}
