import { newEvening } from "../story.ts";

/** Every state of the stage, as a save and the buttons that lead to it. */
export const SIX_HOURS_STATES = [{ name: "the event", save: newEvening(), taps: [], fits: true }];
