import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import { slipCostsADie, type Forfeit } from "../../../rules/midnight-and-sea/closing.ts";
import { navigatorOf, playerAt, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { epilogueSides } from "../../../rules/midnight-and-sea/handover.ts";
import { SETTINGS, SIDES, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { choiceIn } from "../../common/choice.tsx";
import { Group, Text } from "../../common/Fields.tsx";
import { formOn } from "../../common/form.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Panels } from "../../common/play/Panels.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import type { OnDesk } from "./desk.ts";
import { liveOptions, POOL_OPTIONS } from "./lines.ts";

export function Slip({ desk }: OnDesk) {
  const { name, sheet, setting } = voyagerOf(desk.game);
  const label = `Slip! ${name} said “${setting === "sea" ? "(s)he" : "I"}”`;
  if (!slipCostsADie(desk.game))
    return (
      <MoveButton desk={desk} move={{ type: "slip" }}>
        {label}
      </MoveButton>
    );
  const pay = (forfeit: Forfeit, text: string) => (
    <MoveButton desk={desk} form="slip" move={{ type: "slip", forfeit }}>
      {text}
    </MoveButton>
  );
  const price = (
    <>
      <Group legend={`${name}, lose one die from`}>
        {SIDES.map(
          (side) =>
            sheet[side].pool > 0 &&
            pay({ side, slot: null }, `${SETTINGS[side].label} pool (${sheet[side].pool})`),
        )}
        {SIDES.flatMap((side) =>
          liveOptions(sheet, side).map(([slot, text]) => pay({ side, slot }, text)),
        )}
      </Group>
      <RuleLink book={desk.book} rule="crossing#slip-in-midnight" />
    </>
  );
  return <Panels desk={desk} panels={[[label, "slip", price]]} />;
}

export function Awards({ desk }: OnDesk) {
  const form = formOn(desk, "award");
  const options: (readonly [Side | null, string])[] = [
    [null, "No die"],
    ...POOL_OPTIONS.map(([side, pool]) => [side, `A die, into ${pool}`] as const),
  ];
  const [framer, roller] = [navigatorOf(desk.game).name, voyagerOf(desk.game).name];
  const [navigator, navigatorField] = choiceIn(
    form,
    "navigator",
    `${framer}, for vivid scenes and hard choices`,
    options,
  );
  const [voyager, voyagerField] = choiceIn(
    form,
    "voyager",
    `${roller}, for a strong reaction`,
    options,
  );
  return (
    <>
      {navigatorField}
      {voyagerField}
      <p class="quiet">Whoever receives a die picks the pool.</p>
      <div class="row">
        <MoveButton
          desk={desk}
          form="award"
          class="primary"
          move={{ type: "award", navigator, voyager }}
        >
          {navigator || voyager ? "Give the awards" : "Give no award"}
        </MoveButton>
      </div>
    </>
  );
}

export function Epilogue({ desk }: OnDesk) {
  const seat = deciderOf(desk.game);
  const { sheet } = playerAt(desk.game, seat);
  const form = formOn(desk, `epilogue${seat}`);
  const text = form.text("text");
  return (
    <>
      {epilogueSides(sheet).map((side) => (
        <p>
          {side === "sea"
            ? "How did I end up with what I did not want"
            : `How did ${sheet.name} end up with what (s)he did not need`}
          : <b>{sheet[side].shuns}</b>?
        </p>
      ))}
      <Text label="The epilogue" placeholder="Tell it aloud, or write it here." long {...text} />
      <div class="row">
        {[true, false].map((told) => (
          <MoveButton
            desk={desk}
            form={form.name}
            prose={text.value}
            class={told ? "primary" : undefined}
            move={{ type: "epilogue", told }}
          >
            {told ? "It is told" : "Leave it untold"}
          </MoveButton>
        ))}
      </div>
    </>
  );
}
