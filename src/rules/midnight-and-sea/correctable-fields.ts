import {
  BY_HAND,
  choiceField,
  flagField,
  linesField,
  numberField,
  switchFields,
  textField,
  wholeNumber,
  type Field,
  type Fields,
} from "../corrections.ts";
import { refuseUnless } from "../move.ts";
import { MOST_DICE } from "../parse-dice.ts";
import type { Game, Player } from "./game.ts";
import { sideOfItem } from "./lists.ts";
import type { Entry, List } from "./sheet/sheet.ts";
import { OPTIONAL_RULES, SWITCHES } from "./switches.ts";
import { HIGHEST_STAKE, IDENTITY, SETTINGS, SIDES, type Side } from "./tables.ts";

const HINT = "The name, a comma, then the dice.";
const written = ({ name, dice }: Entry) => `${name}, ${dice}`;

function read(text: string): Entry {
  const comma = text.lastIndexOf(",");
  const name = text.slice(0, Math.max(0, comma)).trim();
  refuseUnless(name, `“${text}” should be a name, a comma and a number.`, BY_HAND);
  return { name, dice: wholeNumber(text.slice(comma + 1), 1, MOST_DICE) };
}

function listedItem(item: string): string {
  refuseUnless(sideOfItem(item), `“${item}” is on neither setting's lists.`, BY_HAND);
  return item;
}

function listFields(list: List, side: Side): Field[] {
  const { label, identity, choices } = SETTINGS[side];
  return [
    numberField(`${label} pool`, list, "pool"),
    ...list.slots.map((entry, slot) => ({
      label: choices[slot] ?? "",
      value: entry ? written(entry) : "",
      hint: HINT,
      write: (text: string) => (list.slots[slot] = text.trim() ? read(text) : null),
    })),
    linesField(
      `Burned ${SETTINGS[side].list}`,
      list.burned.map(written),
      (lines) => {
        list.burned = lines.map(read).map((entry) => ({
          ...entry,
          slot: list.burned.find(({ name }) => name === entry.name)?.slot ?? 0,
        }));
        list.seenBurn = lines.length > 0;
      },
      `One to a line. ${HINT}`,
    ),
    ...IDENTITY.map((key) => textField(identity[key], list, key)),
  ];
}

function playerFields(player: Player): Field[] {
  const { sheet, suspended } = player;
  const tokens = (label: string, key: "assets" | "liabilities") =>
    linesField(
      label,
      sheet[key].map(({ item, value }) => `${item}, ${value}`),
      (lines) =>
        (sheet[key] = lines.map(read).map(({ name, dice }) => ({
          ...sheet[key].find(({ item }) => item === name),
          item: listedItem(name),
          value: dice,
        }))),
      `One to a line. ${HINT}`,
    );
  return [
    textField("Player's name", player, "name"),
    textField("Character's name", sheet, "name"),
    choiceField(
      "Setting",
      SIDES.map((side) => SETTINGS[side].name),
      SIDES.indexOf(player.setting),
      (at) => (player.setting = at ? "sea" : "midnight"),
    ),
    ...SIDES.flatMap((side) => listFields(sheet[side], side)),
    tokens("Assets", "assets"),
    tokens("Liabilities", "liabilities"),
    linesField(
      "Circled items",
      player.circled,
      (lines) => (player.circled = lines.map(listedItem)),
    ),
    linesField("Items of the suspended situation", suspended?.items ?? [], (lines) => {
      player.suspended = lines.length
        ? { text: suspended?.text ?? "", items: lines.map(listedItem) }
        : null;
    }),
  ];
}

/** Everything that can be corrected by hand. */
export function fieldsOf(game: Game): Fields {
  const { players, situation, phase } = game;
  const seats = players.map(({ name }, seat) => `Seat ${seat + 1}: ${name}`);
  // A situation cannot begin on an empty kitty.
  const fewest = ["frame", "choose", "stake"].includes(phase) ? 1 : 0;
  return {
    Table: [
      numberField("Kitty", game, "kitty", fewest),
      ...(phase === "frame"
        ? [choiceField("Voyager", seats, game.voyager, (seat) => (game.voyager = seat))]
        : []),
      ...(situation.stake
        ? [
            numberField("Stake", situation, "stake", 1, HIGHEST_STAKE),
            flagField("These are the last dice", situation, "last"),
          ]
        : []),
    ],
    ...Object.fromEntries(players.map((player, seat) => [seats[seat], playerFields(player)])),
    Switches: switchFields({ ...OPTIONAL_RULES, ...SWITCHES }, game.switches),
  };
}
