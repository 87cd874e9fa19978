import { countFrom, type Face } from "../../dice.ts";
import { refuseUnless, type Log } from "../../move.ts";
import { withoutFullStop } from "../../words.ts";
import { faceOn, type GameCore, type Roll } from "../core.ts";
import { heldText } from "../held-dangers.ts";
import { namesOf } from "../names.ts";
import { secondDangerTexts } from "../narration.ts";
import { DANGER_AVERTED, type Verdict } from "../roll-tables.ts";
import { showDice, SPOTS } from "../spots.ts";
import { readStake, STAKE_NAMES, stakeText, thwartNeeds } from "../stakes.ts";

/** Whether the danger at this place has a die that makes it happen, in full or in part. */
export function dangerHappens(roll: Roll, place: number): boolean {
  const [stake, face] = [roll.stakes[place], faceOn(roll.dice, roll.placed[place])];
  return !!(place && stake && face) && readStake(stake, place, face).verdict !== "good";
}

export const leftOver = (roll: Roll): Face[] =>
  roll.dice.filter((_, at) => !roll.placed.includes(at));

/** A danger was given a low die while a high one went to the reserve. */
export function choseToFail(roll: Roll): boolean {
  const banked = [...leftOver(roll), ...(roll.swappedOut ? [roll.swappedOut] : [])];
  const failed = roll.placed
    .slice(1)
    .some((die) => (faceOn(roll.dice, die) ?? DANGER_AVERTED) < DANGER_AVERTED);
  return failed && countFrom(banked, DANGER_AVERTED) > 0;
}

/** Whether the goal's die earns a reroll of one of the Rival's dice. */
export const thwarts = (core: GameCore, roll: Roll): boolean =>
  roll.thwarting &&
  (faceOn(roll.dice, roll.placed[0]) ?? 0) >= thwartNeeds(core.switches) &&
  core.rivalReserve.length > 0;

/** The goal's result, once it has a die. */
export function goalVerdict({ stakes: [goal], dice, placed }: Roll): Verdict | undefined {
  const face = faceOn(dice, placed[0]);
  return goal && face && readStake(goal, 0, face).verdict;
}

const GOAL_RESULTS = { good: "succeeds", mixed: "gets only part of the way", bad: "fails" };

export function settle(core: GameCore, roll: Roll, log: Log): void {
  const secondDangers = secondDangerTexts(core);
  roll.stakes.forEach((stake, place) => {
    const face = faceOn(roll.dice, roll.placed[place]);
    refuseUnless(face, "Give each of the three stakes a die.", "rolling#assigning");
    const text = withoutFullStop(stakeText(stake, secondDangers));
    const reading = readStake(stake, place, face, secondDangers);
    const means = withoutFullStop(reading.means);
    const result = `${STAKE_NAMES[place]}${text && ` (${text})`}: ${means}`;
    const held = stake.held && dangerHappens(roll, place);
    if (held) core.heldDangers.push(heldText(stake, face, secondDangers));
    log.note(`${result}.${held ? " It is held back for later." : ""}`, [face]);
    log.show({ type: "stake-read", stake: place, verdict: reading.verdict, held });
    showDice(log, SPOTS.stake(place), SPOTS.spent, [face]);
  });
  const [goal, verdict] = [withoutFullStop(roll.stakes[0]?.text ?? ""), goalVerdict(roll)];
  if (goal && verdict)
    log.tell(`${namesOf(core).hero.Name} sets out to “${goal}”, and ${GOAL_RESULTS[verdict]}.`);
  if (thwarts(core, roll)) core.owed.unshift("thwart");
  const banked = leftOver(roll);
  core.reserve.push(...banked);
  showDice(log, SPOTS.hand, SPOTS.reserve, banked);
  if (banked.length) log.note("What is left over goes to the reserve.", banked);
  if (choseToFail(roll)) {
    core.owed.push("refresh");
    log.note("Failing a danger by choice earns an Invocation.");
  }
  core.roll = null;
}
