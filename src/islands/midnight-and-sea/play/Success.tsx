import { range } from "../../../rules/dice.ts";
import { unburnable } from "../../../rules/midnight-and-sea/entries.ts";
import { navigatorOf } from "../../../rules/midnight-and-sea/game.ts";
import { choiceIn } from "../../common/choice.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { ItemSelect } from "../ItemSelect.tsx";
import type { OnDesk } from "./desk.ts";
import { openOptions } from "./lines.ts";

export function Divide({ desk }: OnDesk) {
  const dice = desk.game.situation.shares[0]?.dice ?? 0;
  return (
    <div class="panel-buttons shares">
      {range(0, dice).map((toSea) => (
        <MoveButton desk={desk} class="tall" move={{ type: "divide", toSea }}>
          {dice - toSea} Midnight <small>{toSea} SEA</small>
        </MoveButton>
      ))}
    </div>
  );
}

export function Reward({ desk }: OnDesk) {
  const { assetValue, items } = desk.game.situation;
  const { name, sheet } = navigatorOf(desk.game);
  const form = formOn(desk, "reward");
  const item = form.text("item", items.at(-1));
  const candidates = unburnable(sheet);
  const [at, entryField] = choiceIn(
    form,
    "entry",
    `${assetValue ? "Or unburn" : "Unburn"}, at one die less`,
    candidates.map(({ side, burned }, at) => [
      at,
      `${sheet[side].burned[burned]?.name} (${sheet[side].burned[burned]?.dice})`,
    ]),
  );
  const chosen = candidates[at];
  const [slot, slotField] = choiceIn(
    form,
    "slot",
    `${name}, pick its line`,
    chosen ? openOptions(sheet, chosen.side) : [],
  );
  return (
    <>
      {assetValue > 0 && (
        <div class="row">
          <ItemSelect label={`An Asset worth ${assetValue} for ${sheet.name}`} {...item} />
          <MoveButton
            desk={desk}
            form="reward"
            class="primary"
            move={{ type: "grant", item: item.value }}
          >
            Grant it
          </MoveButton>
        </div>
      )}
      {chosen && (
        <div class="row">
          {entryField}
          {slotField}
          <MoveButton desk={desk} form="reward" move={{ type: "unburn", ...chosen, slot }}>
            Unburn it
          </MoveButton>
        </div>
      )}
    </>
  );
}
