// The rules' d6 tables address the player ("knows you"), but the log is in the third person
// ("knows Inès"). Each entry is written out here in that form, in the order of its table.

import { lookUp, type D6List, type Face } from "../dice.ts";
import type { Cast } from "./cast.ts";
import { namesOf } from "./names.ts";
import type { SecondDanger, TriggerId } from "./roll-tables.ts";

/** An entry of EVENTS. */
export function eventText(cast: Cast, event: Face): string {
  const { hero } = namesOf(cast);
  const events: D6List = [
    "Someone reveals a secret",
    `Someone knows ${hero.name}`,
    `Someone whispers in ${hero.their} ear`,
    "Someone takes liberties",
    "Someone makes a threat",
    "Someone requests a dance",
  ];
  return lookUp(events, event);
}

/** RIVAL_ACTS, each to follow the actor's name. When the Lover seduces, the target is the hero. */
function actTexts(cast: Cast, byLover: boolean): D6List {
  const { hero, lover } = namesOf(cast);
  return [
    "moves towards a goal",
    `embarrasses ${hero.name}`,
    `seduces or impresses ${byLover ? hero.name : lover.name}`,
    "learns something of use",
    "reveals an ally or asset already in place",
    `puts ${hero.name} in a bad position`,
  ];
}

export const actText = (cast: Cast, act: Face, byLover: boolean): string =>
  lookUp(actTexts(cast, byLover), act);

/** An entry of TRIGGERS, to follow "by choosing to". */
export function triggerText(cast: Cast, trigger: TriggerId): string {
  const { hero, lover, rival } = namesOf(cast);
  const triggers: Record<TriggerId, string> = {
    takeLover: `take ${lover.name}`,
    rebuffLover: `rebuff ${lover.name}`,
    pursueGoal: `move towards ${hero.their} goal`,
    protectSecret: `protect ${hero.their} secret`,
    helpLover: "help a lover",
    hinderRival: `hinder ${rival.name}`,
    enterPower: `put ${hero.them}self in a lover's power`,
  };
  return triggers[trigger];
}

/** SECOND_DANGERS. */
export function secondDangerTexts(cast: Cast): D6List<SecondDanger> {
  const { name } = namesOf(cast).hero;
  return [
    { stake: "a device", good: "it malfunctions", bad: "it breaks for good" },
    { stake: "control", good: "it slips a little", bad: "it is lost" },
    { stake: "what passes between them", good: "something physical", bad: "something emotional" },
    { stake: "knowledge", good: `${name} knows something`, bad: `${name} is taunted` },
    { stake: "harm", good: `${name} hurts them`, bad: `they hurt ${name}` },
    { stake: "a Flaw", good: "it gets in the way", bad: "it brings disaster" },
  ];
}
