export * from "./six-hours-stage.ts";
export { proseField as pen, storySoFar as tale } from "./six-hours-stage.ts";
export { seedDice, topButton as control } from "./browser.ts";
