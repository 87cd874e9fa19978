export { missingFrom } from "./building.ts";
export { deciderOf, newGame, type Game, type Seat } from "./game.ts";
export { LISTS } from "./lists.ts";
export { assetOdds, bonusOdds, stakeValue } from "./odds.ts";
export { play, type Move } from "./play.ts";
export { blankSheet, type Sheet } from "./sheet.ts";
export { USUAL_SWITCHES, type Switches } from "./switches.ts";
export { SETTINGS, type Side } from "./tables.ts";
