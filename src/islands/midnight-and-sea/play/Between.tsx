import { isSpent } from "../../../rules/midnight-and-sea/entries.ts";
import { playerAt, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { otherSide, SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { nDice } from "../../../rules/words.ts";
import { choiceIn } from "../../common/choice.tsx";
import { Group, Text } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import type { OnDesk } from "./desk.ts";
import { entryIn } from "./EntryFields.tsx";
import { liveOptions, openOptions } from "./lines.ts";

export function Spend({ desk }: OnDesk) {
  const { game } = desk;
  // The panel stays open for several purchases, and starts from the Voyager each turn.
  const whose = formOn(desk, `turn${game.turn}`);
  const seats = game.players.map(({ name }, seat) => [seat, name] as const);
  const [seat, seatField] = choiceIn(whose, "seat", "Whose dice", [
    ...seats.splice(game.voyager, 1),
    ...seats,
  ]);
  const { sheet, setting } = playerAt(game, seat);
  const [side, sideField] = choiceIn(
    whose,
    `side${seat}`,
    "List",
    [setting, otherSide(setting)].map((one) => [
      one,
      `${SETTINGS[one].list}: ${nDice(sheet[one].pool)} in the pool`,
    ]),
  );
  const [entry, entryFields] = entryIn(formOn(desk, "buy"), sheet, side, side);
  return (
    <>
      <div class="pairs">
        {seatField}
        {sideField}
      </div>
      <Group legend="Add a die to">
        {liveOptions(sheet, side).map(([slot, label]) => (
          <MoveButton desk={desk} move={{ type: "raise", seat, side, slot }}>
            + {label}
          </MoveButton>
        ))}
      </Group>
      {openOptions(sheet, side).length > 0 && (
        <div class="pairs">
          {entryFields}
          <MoveButton desk={desk} form="buy" move={{ type: "buy", seat, side, ...entry }}>
            Write it in
          </MoveButton>
        </div>
      )}
      <RuleLink book={desk.book} rule="burning#buying" />
    </>
  );
}

export function Cross({ desk }: OnDesk) {
  const { name, sheet, setting } = voyagerOf(desk.game);
  const form = formOn(desk, "cross");
  const how = form.text("how");
  const free = isSpent(sheet[setting]);
  const [slot, slotField] = choiceIn(
    form,
    "slot",
    `${name}, take a die off`,
    liveOptions(sheet, setting),
  );
  const to = SETTINGS[otherSide(setting)].name;
  return (
    <>
      {!free && slotField}
      <Text label={`The way to ${to}`} placeholder="Tell it aloud, or write it here." {...how} />
      <div class="row">
        <MoveButton
          desk={desk}
          form="cross"
          prose={how.value}
          class="primary"
          move={{ type: "cross", slot: free ? null : slot }}
        >
          Cross to {to}
        </MoveButton>
        <RuleLink book={desk.book} rule="crossing#by-choice" />
      </div>
    </>
  );
}
