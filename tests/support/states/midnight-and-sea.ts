import { newVoyage } from "../story.ts";

/** Every state of the stage, as a save and the buttons that lead to it. */
export const MIDNIGHT_AND_SEA_STATES = [
  { name: "framing", save: newVoyage(), taps: [], fits: true },
];
