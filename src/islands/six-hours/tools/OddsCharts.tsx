import { useMemo } from "preact/hooks";
import { DiceField } from "#islands/kit/fields/DiceField.tsx";
import { Checkbox } from "#islands/kit/fields/Fields.tsx";
import { Slider } from "#islands/kit/fields/Slider.tsx";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { useBinding } from "#islands/kit/hooks.ts";
import { Chart, ChartControls, ChartGrid } from "#islands/tools/chart/Chart.tsx";
import { ToolFrame } from "#islands/tools/ToolFrame.tsx";
import { range, type Face } from "#rules/dice.ts";
import { likeliest } from "#rules/likeliest.ts";
import { giftOdds } from "#rules/six-hours/gift-odds.ts";
import { chanceToReach, loverNeeds } from "#rules/six-hours/lover-act.ts";
import { rollOdds, type RollOdds } from "#rules/six-hours/roll-odds.ts";
import { DANGER_AVERTED, STAKES } from "#rules/six-hours/roll-tables.ts";
import { SWITCHES, USUAL_SWITCHES } from "#rules/six-hours/switches.ts";
import { FIRST_NUMBER, HOURS, LOVER_BENEFITS, RIVAL_FIRST_DIE } from "#rules/six-hours/tables.ts";
import { percent, plural } from "#rules/words.ts";

const MOST_DICE = 10;

const MODES = ["plain", "hindered", "helped", "both"];

/** Every figure that the controls can ask for, counted once so that moving one only redraws. */
const countRolls = () =>
  MODES.map((_, mode) =>
    range(STAKES, MOST_DICE + 1).map((n) =>
      rollOdds(n, { hindered: mode % 2 === 1, helped: mode > 1 }),
    ),
  );

export function RollCharts() {
  const [dice, hindered, helped] = [useBinding(4), useBinding(false), useBinding(false)];
  const counted = useMemo(countRolls, []);
  const mode = Number(hindered.value) + 2 * Number(helped.value);
  const chance = (key: keyof RollOdds, n = dice.value, under = mode) =>
    counted[under]?.[n - STAKES]?.[key] ?? 0;
  const series = (key: keyof RollOdds) => ({
    across: "Dice rolled",
    picked: dice.value,
    columns: range(STAKES, MOST_DICE).map((n) => [n, chance(key, n)] as const),
  });
  const clean = MODES.map((_, under) => chance("clean", dice.value, under));
  return (
    <ToolFrame title="A roll">
      <ChartControls>
        <Slider label="Dice" min={STAKES} max={MOST_DICE} {...dice} />
        <Checkbox label="Hindered" {...hindered} />
        <Checkbox label="Helped" {...helped} />
      </ChartControls>
      <ChartGrid>
        <Chart title="Full success, both dangers averted" {...series("clean")}>
          With {dice.value} dice you get everything {percent(chance("clean"))} of the time. One more
          die would make it {percent(chance("clean", dice.value + 1))}.
        </Chart>
        <Chart title="At least partial success" {...series("partial")}>
          Give the goal your best die and the way stays open {percent(chance("partial"))} of the
          time. What you really risk is the dangers.
        </Chart>
        <Chart title={`A ${DANGER_AVERTED}+ left over to bank`} {...series("bank")}>
          With the three best dice on the stakes, a {DANGER_AVERTED}+ is still spare{" "}
          {percent(chance("bank"))} of the time. To bank more often, let a danger happen.
        </Chart>
        <Chart
          title={`Everything, on ${dice.value} dice`}
          across="Rerolls"
          picked={MODES[mode]}
          columns={MODES.map((name, at) => [name, clean[at] ?? 0])}
        >
          Hindering takes your chance of everything from {percent(clean[0] ?? 0)} to{" "}
          {percent(clean[1] ?? 0)}; helping lifts it to {percent(clean[2] ?? 0)}.
        </Chart>
      </ChartGrid>
    </ToolFrame>
  );
}

export function LoverChart() {
  const [number, switches] = [useBinding(FIRST_NUMBER), useBinding(USUAL_SWITCHES)];
  const chance = (n: number) => chanceToReach(loverNeeds(n, switches.value));
  return (
    <ToolFrame title="A lover's act">
      <Slider label="The Lover's Number" min={1} max={7} {...number} />
      <Chart
        title="The Lover's act benefits you"
        across="Number"
        picked={number.value}
        columns={range(1, 7).map((n) => [n, chance(n)])}
      >
        At Number {number.value} the Lover acts for you {percent(chance(number.value))} of the time.
        Any other lover does so {percent(chanceToReach(LOVER_BENEFITS))} of the time.
      </Chart>
      <SwitchList switches={{ loverTakesFour: SWITCHES.loverTakesFour }} {...switches} />
    </ToolFrame>
  );
}

export function GiftChart() {
  const hero = useBinding<Face[]>([6, 6, 5, 5, 4, 4, 3, 3, 2, 1]);
  const rival = useBinding<Face[]>([RIVAL_FIRST_DIE]);
  const [toRoll, switches] = [useBinding(3), useBinding(USUAL_SWITCHES)];
  const counted = useMemo(
    () => range(0, HOURS).map((n) => giftOdds(hero.value, rival.value, n, switches.value)),
    [hero.value, rival.value, switches.value],
  );
  const { outcomes = [], stopsRival = 0 } = counted[toRoll.value] ?? {};
  return (
    <ToolFrame title="The Gift">
      <div class="pairs">
        <DiceField label="Your reserve" {...hero} />
        <DiceField label="The Rival's known dice" {...rival} />
      </div>
      <Slider label="Rival dice still to roll" min={0} max={HOURS} {...toRoll} />
      <Chart
        title="What the Gift will buy"
        across="Outcomes won, of seven"
        columns={outcomes.map((chance, won) => [won, chance])}
      >
        This reserve most likely buys{" "}
        {likeliest(outcomes)
          .map((bought) => plural(bought, "outcome"))
          .join(" or ")}
        , and can stop the Rival {percent(stopsRival)} of the time.
      </Chart>
      <SwitchList
        switches={{
          giftNeedsFive: SWITCHES.giftNeedsFive,
          mayLeaveStanding: SWITCHES.mayLeaveStanding,
        }}
        {...switches}
      />
    </ToolFrame>
  );
}
