import type { Reference, ReferenceRow } from "#content-types.ts";
import { giftNeeds, OUTCOMES } from "#rules/six-hours/gift.ts";
import {
  AVERTS,
  BANDS,
  INVOCATIONS,
  PROGRESS_PER_HOUR,
  SECOND_DANGERS,
  STAKES,
  TRIGGERS,
  type Band,
} from "#rules/six-hours/roll-tables.ts";
import { thwartNeeds } from "#rules/six-hours/stakes.ts";
import { USUAL_SWITCHES } from "#rules/six-hours/switches.ts";
import {
  EVENTS,
  FIRST_NUMBER,
  HERO_TRAITS,
  HOURS,
  LOVER_BENEFITS,
  LOVER_TRAITS,
  PROMPTS,
  QUESTIONS,
  RIVAL_ACTS,
  RIVAL_FIRST_DIE,
  UNMASKS,
} from "#rules/six-hours/tables.ts";
import { capitalize } from "#rules/words.ts";

const d6 = (list: readonly string[]) =>
  list.map((entry, at) => `${at + 1}\u00a0${entry}`).join(" · ");
const bands = (name: string, list: Band[], rule: string) =>
  list.map(({ from, to, means }): ReferenceRow => [`${name} ${from}–${to}`, means, rule]);

export const reference: Reference = {
  Rolling: [
    ["Roll only", "if it is hard, opposed* and matters.", "rolling#when-to-roll"],
    [
      "Stakes",
      `A goal and two dangers. Roll ${STAKES} dice and any extras, then assign.`,
      "rolling#stakes",
    ],
    ...bands("Goal", BANDS.goal, "rolling#goal-die"),
    ...bands("Danger", BANDS.danger, "rolling#danger-die"),
    [
      "A danger",
      "may be read on the goal's bands, or held back for later.",
      "rolling#holding-back",
    ],
    [
      "Hindered",
      "by a Flaw or condition: reroll the highest die, keep the lower.",
      "rolling#hinder-and-help",
    ],
    [
      "Helped",
      "by a quality or asset: reroll the lowest, keep the higher. Hinder first.*",
      "rolling#hinder-and-help",
    ],
  ],
  "Second danger": SECOND_DANGERS.map(({ stake, good, bad }, at) => [
    `${at + 1} ${capitalize(stake)}`,
    `${AVERTS}+ ${good}; else ${bad}.*`,
    "rolling#second-danger",
  ]),
  "Extra dice": [
    [
      "Invocations",
      `One die each, then checked off: ${INVOCATIONS.join(" · ")}.`,
      "extra-dice#invocations",
    ],
    [
      "Restore or add one",
      `as the hour turns, or when you fail a danger while banking a ${AVERTS}+.*`,
      "extra-dice#refreshing",
    ],
    [
      "Progress dice",
      `${PROGRESS_PER_HOUR} an hour, to a roll or the reserve: ${TRIGGERS.join(" · ")}.`,
      "extra-dice#progress-dice",
    ],
    [
      "Reserve",
      "Unassigned dice go there, faces kept. A die banked directly is rolled.*",
      "extra-dice#reserve",
    ],
    ["Swap", "one die with the reserve,* on a roll with no extra dice.", "extra-dice#swap"],
  ],
  Hours: [
    ["Someone", d6(EVENTS), "hours#events"],
    ["A repeat", "Play it again or pick another. Cross off a new one each hour.", "hours#repeats"],
    [
      "The hour turns",
      "once its event is resolved, if both progress dice are played or it seems inevitable.",
      "hours#an-hour",
    ],
    [
      "Midnight",
      `follows ${HOURS} events: a last scene,* and the Rival strikes.`,
      "hours#midnight",
    ],
    ["Place*", d6(PROMPTS.place), "hours#prompts"],
    ["Motif*", d6(PROMPTS.motif), "hours#prompts"],
  ],
  Rival: [
    ["Hidden", "until you reveal them. Always cruel; wants the Lover too.", "rival#revealing"],
    ["Acts", `at least once an hour: ${d6(RIVAL_ACTS)}`, "rival#acts"],
    [
      "Reserve",
      `Starts as one ${RIVAL_FIRST_DIE}. Gains a die as an hour ends, if any act succeeded.`,
      "rival#earning-dice",
    ],
    [
      "Thwart",
      `With a goal die of ${thwartNeeds(USUAL_SWITCHES)}+,* you may reroll one of the Rival's dice.`,
      "rival#thwarting",
    ],
    [
      "In a lover's power",
      `with the Rival unknown: on 1–${UNMASKS} that lover is the Rival, and hurts you.`,
      "rival#unmasking",
    ],
  ],
  Lover: [
    [
      "Number",
      `Starts at ${FIRST_NUMBER}. Impress: −1, once an hour. Disappoint: +1.`,
      "lover#number",
    ],
    [
      "A lover acts",
      `from the Rival's list. You benefit on ${LOVER_BENEFITS}+, or for the Lover on Number+;* else the Rival does.`,
      "lover#lovers-act",
    ],
    [
      "Always",
      "your equal, beautiful, dangerous, and wanting you. May be the Rival.",
      "lover#the-lover",
    ],
    ["Virtue", d6(LOVER_TRAITS.virtue), "lover#virtue-and-fault"],
    ["Fault", d6(LOVER_TRAITS.fault), "lover#virtue-and-fault"],
    ["Who resists is", d6(LOVER_TRAITS.resistance), "lover#resistance"],
  ],
  Gift: [
    [
      "Negate",
      "each Rival die with one equal or higher. If one stands, the scheme cannot be won.*",
      "gift#negating",
    ],
    [
      "Spend the rest",
      `A ${giftNeeds(USUAL_SWITCHES)}+ wins an outcome;* any other is lost.`,
      "gift#outcomes",
    ],
    ...OUTCOMES.map(({ stake, won, lost }): ReferenceRow => [
      capitalize(stake),
      `${won} / ${lost}`,
      "gift#outcomes",
    ]),
    ["You lose", "if the Rival wins: that is, if the scheme succeeds.*", "gift#winning"],
  ],
  Hero: [
    ...Object.entries(HERO_TRAITS).map(([trait, list]): ReferenceRow => [
      capitalize(trait),
      d6(list),
      trait === "mask" ? "hero#mask" : "hero#traits",
    ]),
    ["Goal", `Write it first. Themes:* ${d6(PROMPTS.theme)}`, "hero#goal"],
    ["Learn in play", Object.values(QUESTIONS).join(" "), "hero#open-questions"],
  ],
};
