import * as v from "valibot";
import { persisted } from "./persisted.ts";

const shape = v.object({
  /** How many screens have been passed. */
  step: v.number(),
  attempt: v.number(),
  /** The stake that was given the bad die. */
  failing: v.number(),
  /** What was typed, by `<attempt>.<failing>`, so that trying another way loses nothing. */
  answers: v.record(v.string(), v.string()),
});

export type StartProgress = v.InferOutput<typeof shape>;

/** A newcomer's place in the scene at /start/. */
export const startProgress = persisted<StartProgress>("practice:start", shape, {
  step: 0,
  attempt: 0,
  failing: 0,
  answers: {},
});
