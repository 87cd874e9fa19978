import { isFace, ranked, type Face } from "../../dice.ts";
import { refuseUnless, requireFaces, type Handlers } from "../../move.ts";
import { withFullStop, withoutFullStop } from "../../words.ts";
import { placeDie, type GameCore, type Roll } from "../core.ts";
import { invoke, playProgress } from "../extra-dice.ts";
import { namesOf } from "../names.ts";
import { STAKES, type Trigger } from "../roll-tables.ts";
import { rollSpots, showDice, showShifts, SPOTS } from "../spots.ts";
import { rerolled, type Reroll } from "../stakes.ts";
import { dangerHappens, settle } from "./settle.ts";

export interface RollPlan {
  goal: string;
  danger: string;
  /** A row of the second dangers' table, or a danger in the player's own words. */
  second: Face | string;
  invocations?: number[];
  /** The injury or condition taken on, if that Invocation is used. */
  condition?: string;
  /** Who the partner is, if that Invocation is used. */
  partner?: string;
  progress?: Trigger[];
  hinder?: string;
  help?: string;
  thwarting?: boolean;
  /** The act of the Rival's that the roll is made to stop. */
  opposing?: Face;
}

export type RollMove =
  | ({ type: "roll"; faces: Face[] } & RollPlan)
  | { type: "reroll"; face: Face }
  | { type: "swap"; die: number; reserve: number }
  | { type: "place"; stake: number; die: number | null }
  | { type: "place-best" }
  | { type: "read"; stake: number; onGoalBands: boolean }
  | { type: "hold"; stake: number; held: boolean }
  | { type: "settle" };

export const diceFor = ({ invocations = [], progress = [] }: RollPlan): number =>
  STAKES + invocations.length + progress.length;

/** Hindering comes before helping. */
export const rerollDue = (roll: Roll): Reroll | null =>
  roll.hinder ? "hinder" : roll.help ? "help" : null;

function openRoll({ roll }: GameCore): Roll {
  refuseUnless(roll, "Roll the dice first.", "rolling#assigning");
  refuseUnless(!rerollDue(roll), "Make the reroll first.", "rolling#hinder-and-help");
  return roll;
}

function dangerAt(core: GameCore, place: number) {
  const stake = place > 0 && openRoll(core).stakes[place];
  refuseUnless(stake, "Only a danger can be treated so.", "rolling#danger-die");
  return stake;
}

export const ROLL_MOVES: Handlers<GameCore, RollMove> = {
  roll(core, move, log) {
    refuseUnless(!core.roll, "Settle the dice on the table first.", "rolling#assigning");
    refuseUnless(
      typeof move.second === "string" || isFace(move.second),
      "There are six second dangers.",
      "rolling#stakes",
    );
    const row = isFace(move.second) ? move.second : null;
    const second = typeof move.second === "string" ? move.second.trim() : "";
    requireFaces(move.faces, diceFor(move), "rolling#assigning");
    for (const at of move.invocations ?? []) invoke(core, at, move, log);
    for (const trigger of move.progress ?? []) playProgress(core, trigger, log);
    const goal = move.goal.trim();
    core.roll = {
      stakes: [goal, move.danger.trim(), second].map((text, place) => ({
        text,
        row: place === 2 ? row : null,
        onGoalBands: false,
        held: false,
      })),
      dice: move.faces,
      placed: [null, null, null],
      thwarting: !!move.thwarting,
      ...(move.opposing && { opposing: move.opposing }),
      hinder: move.hinder || null,
      help: move.help || null,
      swappedOut: null,
    };
    log.note(
      withFullStop(`${namesOf(core).hero.Name} rolls${goal && ` for a goal: ${goal}`}`),
      move.faces,
    );
    showDice(log, SPOTS.cup, SPOTS.hand, move.faces);
  },

  reroll({ roll }, { face }, log) {
    const kind = roll && rerollDue(roll);
    refuseUnless(kind, "Nothing is left to hinder or help this roll.", "rolling#hinder-and-help");
    requireFaces([face], 1, "rolling#hinder-and-help");
    const { at, kept } = rerolled(roll.dice, kind, face);
    const which = kind === "hinder" ? "Hindered" : "Helped";
    log.note(
      `${which} (${withoutFullStop(roll[kind] ?? "")}): the ${roll.dice[at]} is rerolled as a ${face}, and the ${kept} is kept.`,
      [face],
    );
    const old = roll.dice[at] as Face;
    log.show({ type: "reroll", die: at, old, face, kept });
    showDice(log, SPOTS.cup, SPOTS.hand, [face]);
    showDice(log, SPOTS.hand, SPOTS.spent, [kept === old ? face : old]);
    roll.dice[at] = kept;
    roll[kind] = null;
  },

  swap(core, move, log) {
    const roll = openRoll(core);
    refuseUnless(
      roll.dice.length === STAKES,
      "A roll with extra dice allows no swap.",
      "extra-dice#swap",
    );
    refuseUnless(!roll.swappedOut, "A roll allows only one swap.", "extra-dice#swap");
    const [out, taken] = [roll.dice[move.die], core.reserve[move.reserve]];
    refuseUnless(
      out && taken,
      "Pick a rolled die first, then one from your reserve.",
      "extra-dice#swap",
    );
    const spot = rollSpots(roll)[move.die] ?? SPOTS.hand;
    showDice(log, spot, SPOTS.reserve, [out]);
    showDice(log, SPOTS.reserve, spot, [taken]);
    roll.dice[move.die] = taken;
    core.reserve[move.reserve] = roll.swappedOut = out;
    log.note(`The ${out} is swapped for a ${taken} from the reserve.`);
  },

  place(core, { stake, die }, log) {
    const roll = openRoll(core);
    refuseUnless(roll.stakes[stake], "A roll has three stakes.", "rolling#stakes");
    refuseUnless(die === null || roll.dice[die], "That die was not rolled.", "rolling#assigning");
    const before = rollSpots(roll);
    placeDie(roll.placed, stake, die);
    showShifts(log, roll.dice, before, rollSpots(roll));
  },

  "place-best"(core, _, log) {
    const roll = openRoll(core);
    const before = rollSpots(roll);
    roll.placed = ranked(roll.dice).slice(0, STAKES);
    showShifts(log, roll.dice, before, rollSpots(roll));
  },

  read(core, { stake, onGoalBands }) {
    dangerAt(core, stake).onGoalBands = onGoalBands;
  },

  hold(core, { stake, held }) {
    dangerAt(core, stake).held = held;
    refuseUnless(
      !held || dangerHappens(openRoll(core), stake),
      "Only a danger that happens can be held back.",
      "rolling#holding-back",
    );
  },

  settle: (core, _, log) => settle(core, openRoll(core), log),
};
