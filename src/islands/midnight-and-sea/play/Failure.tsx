import { NOTHING_BROUGHT, termsOf } from "../../../rules/midnight-and-sea/attempt.ts";
import { chanceToResolve } from "../../../rules/midnight-and-sea/chance.ts";
import { convertible } from "../../../rules/midnight-and-sea/failure.ts";
import { attemptOf, currentList, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { otherSide, SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { listed, nDice, percent } from "../../../rules/words.ts";
import { choiceIn } from "../../common/choice.tsx";
import { Group } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Odds } from "../../common/Odds.tsx";
import { Panels } from "../../common/play/Panels.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { ItemSelect } from "../ItemSelect.tsx";
import type { OnDesk } from "./desk.ts";
import { entryIn } from "./EntryFields.tsx";
import { liveOptions, openOptions, POOL_OPTIONS } from "./lines.ts";

function Relate({ desk }: OnDesk) {
  const { sheet, setting } = voyagerOf(desk.game);
  const form = formOn(desk, "relate");
  const pools = POOL_OPTIONS.filter(([side]) => sheet[side].pool).map(
    ([side, name]) => [side, `${name} (${nDice(sheet[side].pool)})`] as const,
  );
  const [pool = setting, poolField] = choiceIn(form, "pool", "Paid from", pools);
  const [entry, entryFields] = entryIn(form, sheet, otherSide(setting), pool);
  return (
    <>
      <div class="pairs">
        {entryFields}
        {poolField}
      </div>
      <div class="row">
        <MoveButton desk={desk} form="relate" move={{ type: "relate", pool, ...entry }}>
          Write it in
        </MoveButton>
        <RuleLink book={desk.book} rule="burning#related-entry" />
      </div>
    </>
  );
}

export function Failed({ desk }: OnDesk) {
  const { sheet, setting } = voyagerOf(desk.game);
  const live = liveOptions(sheet, setting);
  function chanceOn(slot: number) {
    const { dice, stake } = termsOf({ ...attemptOf(desk.game), slot }, NOTHING_BROUGHT);
    return `“${sheet[setting].slots[slot]?.name}” has ${percent(chanceToResolve(dice, stake))}`;
  }
  return (
    <>
      {desk.game.situation.mayRelate && (
        <Panels
          desk={desk}
          panels={[
            [
              `First, write a related ${SETTINGS[otherSide(setting)].entry}`,
              "relate",
              <Relate desk={desk} />,
            ],
          ]}
        />
      )}
      <Group
        legend={
          live.length
            ? `The stake is still ${desk.game.situation.stake}.`
            : "Nothing is left to try."
        }
      >
        {live.map(([slot, label]) => (
          <MoveButton desk={desk} move={{ type: "retry", slot }}>
            Retry: {label}
          </MoveButton>
        ))}
        <MoveButton desk={desk} move={{ type: "give-up" }}>
          Give up
        </MoveButton>
      </Group>
      {live.length > 0 && (
        <Odds>Before any Asset or Liability, {listed(live.map(([slot]) => chanceOn(slot)))}.</Odds>
      )}
    </>
  );
}

export function Penalty({ desk }: OnDesk) {
  const { game } = desk;
  const { name, sheet } = voyagerOf(game);
  const form = formOn(desk, "penalty");
  const item = form.text("item", game.situation.items[0]);
  const reactions = liveOptions(sheet, "midnight").filter(([slot]) =>
    convertible(game).includes(slot),
  );
  const [from, fromField] = choiceIn(form, "from", "Or turn into an Action", reactions);
  const [to, toField] = choiceIn(form, "to", `${name}, pick its line`, openOptions(sheet, "sea"));
  return (
    <>
      <div class="row">
        <ItemSelect
          label={`A Liability worth ${currentList(game).slots[game.situation.slot]?.dice}`}
          {...item}
        />
        <MoveButton
          desk={desk}
          form="penalty"
          class="primary"
          move={{ type: "impose", item: item.value }}
        >
          Impose it
        </MoveButton>
      </div>
      {reactions.length > 0 && (
        <div class="row">
          {fromField}
          {toField}
          <MoveButton desk={desk} form="penalty" move={{ type: "convert", from, to }}>
            Convert it
          </MoveButton>
        </div>
      )}
      <MoveButton desk={desk} form="penalty" move={{ type: "spare" }}>
        Ask no price
      </MoveButton>
    </>
  );
}
