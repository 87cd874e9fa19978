import { isFace } from "../../rules/dice.ts";
import { freshPlan, inHand } from "../../rules/six-hours/gift-moves.ts";
import { DESIGNERS_ENDING } from "../../rules/six-hours/gift.ts";
import { SWITCHES } from "../../rules/six-hours/switches.ts";
import type { Table } from "../../rules/six-hours/table.ts";
import { giftScene } from "../../state/six-hours/practice-scenes.ts";
import { practice } from "../../state/six-hours/practice.ts";
import { DiceField } from "../common/DiceField.tsx";
import { formOn } from "../common/form.ts";
import { useKept } from "../common/hooks.ts";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { usePractice } from "../common/use-practice.ts";
import { SwitchList } from "../common/SwitchList.tsx";
import { EndingCard } from "./EndingCard.tsx";
import { GiftBoard } from "./GiftBoard.tsx";

function designersEnding(table: Table): Table {
  const { hero, rival, chosen } = DESIGNERS_ENDING;
  const dealt = { ...table, reserve: hero, rivalReserve: rival, gift: null };
  const [plan, hand] = [freshPlan(dealt), inHand(dealt)];
  return {
    ...dealt,
    gift: {
      ...plan,
      outcomes: plan.outcomes.map((_, place) => hand[chosen.indexOf(place)] ?? null),
    },
  };
}

export function GiftResolver() {
  const { value } = useKept(practice);
  const { table } = value;
  const desk = usePractice(giftScene);
  // The reader's own reserves wait here, as "hero/rival", while the designer's are on the table.
  const own = formOn(desk, "gift").text("own");
  function toggleDesigners() {
    const [reserve = [], rivalReserve = []] = own.value
      .split("/")
      .map((faces) => [...faces].map(Number).filter(isFace));
    practice.change(own.value ? { reserve, rivalReserve, gift: null } : designersEnding(table));
    own.onChange(own.value ? "" : `${table.reserve.join("")}/${table.rivalReserve.join("")}`);
  }
  return (
    <PracticeIsland title="Gift resolver" store={practice}>
      <div class="pairs">
        <DiceField
          label="Your reserve"
          value={table.reserve}
          onChange={(reserve) => practice.change({ reserve, gift: null })}
        />
        <DiceField
          label="The Rival's reserve"
          value={table.rivalReserve}
          onChange={(rivalReserve) => practice.change({ rivalReserve, gift: null })}
        />
      </div>
      <button type="button" onClick={toggleDesigners}>
        {own.value ? "Bring back my own dice" : "Load the designer's real ending"}
      </button>
      <GiftBoard desk={desk} />
      <EndingCard desk={desk} />
      <SwitchList
        switches={{
          giftNeedsFive: SWITCHES.giftNeedsFive,
          mayLeaveStanding: SWITCHES.mayLeaveStanding,
        }}
        value={table.switches}
        onChange={(switches) => practice.change({ switches })}
      />
    </PracticeIsland>
  );
}
