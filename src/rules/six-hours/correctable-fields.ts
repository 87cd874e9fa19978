import {
  BY_HAND,
  choiceField,
  diceField,
  flagField,
  linesField,
  numberField,
  switchFields,
  textField,
  type Fields,
} from "../corrections.ts";
import { FACES } from "../dice.ts";
import { refuseUnless } from "../move.ts";
import { capitalize } from "../words.ts";
import { BLANK_DETAILS, type GuestDetails } from "./cast.ts";
import { MIDNIGHT, type Game } from "./game.ts";
import { PROGRESS_PER_HOUR } from "./roll-tables.ts";
import { SWITCHES } from "./switches.ts";
import { EVENTS, HOURS, QUESTIONS } from "./tables.ts";

const texts = <K extends string>(owner: Partial<Record<NoInfer<K>, string>>, keys: K[]) =>
  keys.map((key) => textField(capitalize(key), owner, key));

const DETAILS = Object.keys(BLANK_DETAILS) as (keyof GuestDetails)[];

const guestGroup = (at: number): string => `Guest ${at + 1}`;

/** Everything that can be corrected by hand. */
export function fieldsOf(game: Game): Fields {
  const { hero, lover, rival, roll, invocations } = game;
  const reserveField = (label: string, key: "reserve" | "rivalReserve") =>
    diceField(label, game[key], (dice) => {
      game[key] = dice;
      // The plan points at dice by position, so the Gift is laid out afresh.
      game.gift = null;
      if (game.phase === "ended") game.phase = "gift";
    });
  const hour = numberField("Hour (6 is midnight)", game, "hour", 1, MIDNIGHT);
  return {
    Dice: [
      reserveField("Your reserve", "reserve"),
      reserveField("The Rival's reserve", "rivalReserve"),
      numberField("Progress dice played this hour", game, "progressPlayed", 0, PROGRESS_PER_HOUR),
      ...(roll
        ? [
            diceField("The dice just rolled", roll.dice, (dice) => {
              refuseUnless(
                dice.length === roll.dice.length,
                `This roll has ${roll.dice.length} dice.`,
                BY_HAND,
              );
              roll.dice = dice;
            }),
          ]
        : []),
    ],
    Clock: [
      {
        ...hour,
        write(text) {
          hour.write(text);
          if (game.hour === MIDNIGHT || game.phase !== "event") game.phase = "scene";
          game.gift = null;
        },
      },
      ...(game.event
        ? [
            choiceField(
              "This hour's event",
              EVENTS,
              game.event - 1,
              (at) => (game.event = FACES[at] ?? null),
            ),
          ]
        : []),
      diceField("Events crossed off", game.crossed, (dice) => (game.crossed = [...new Set(dice)])),
      flagField("The Rival has acted this hour", game, "rivalActed"),
      flagField("The Rival has succeeded this hour", game, "rivalSucceeded"),
      flagField("The Lover was impressed this hour", game, "impressed"),
    ],
    Hero: [
      ...texts(hero, [
        "name",
        "pronouns",
        "goal",
        "reputation",
        "quality",
        "flaw",
        "circumstance",
        "mask",
      ]),
      linesField("Conditions", game.conditions, (lines) => (game.conditions = lines)),
      linesField("Assets", game.assets, (lines) => (game.assets = lines)),
      linesField("Dangers held back", game.heldDangers, (lines) => (game.heldDangers = lines)),
      linesField(
        "Invocations",
        invocations.map(({ text, used }) => (used ? `[x] ${text}` : text)),
        (lines) =>
          (game.invocations = lines.map((line) => {
            const text = line.replace(/^\[x\]\s*/i, "");
            return { text, used: text !== line };
          })),
        "One to a line. Begin a used one with [x].",
      ),
    ],
    Lover: [
      numberField("Number", game, "number", 1 - HOURS),
      textField("Goal", game, "loverGoal"),
      ...(lover
        ? [
            ...texts(lover, ["name", "pronouns", "virtue", "fault", "resistance", ...DETAILS]),
            flagField("Who resists", lover, "heroResists", ["the Lover", "the hero"]),
          ]
        : []),
    ],
    Rival: [
      textField("Scheme", game, "scheme"),
      ...(rival
        ? [
            ...texts(rival, ["name", "pronouns", ...DETAILS]),
            flagField("Is the Lover", rival, "isLover"),
          ]
        : []),
    ],
    ...Object.fromEntries(
      (game.guests ?? []).map((guest, at) => [
        guestGroup(at),
        [
          ...texts(guest, ["name", "pronouns", ...DETAILS]),
          flagField("Is a lover", guest, "lover"),
        ],
      ]),
    ),
    ...(game.threads && {
      Threads: [linesField("Open questions", game.threads, (lines) => (game.threads = lines))],
    }),
    Answers: (["desire", "hatred", "secret"] as const).map((key) =>
      textField(QUESTIONS[key], game.answers, key),
    ),
    Switches: switchFields(SWITCHES, game.switches),
  };
}
