import { Slider } from "#islands/kit/fields/Slider.tsx";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { useBinding } from "#islands/kit/hooks.ts";
import { Chart, ChartControls, ChartGrid } from "#islands/tools/chart/Chart.tsx";
import { ToolFrame } from "#islands/tools/ToolFrame.tsx";
import { range, sum } from "#rules/dice.ts";
import { likeliest } from "#rules/likeliest.ts";
import { raisedStake } from "#rules/midnight-and-sea/attempt.ts";
import { assetOdds, bonusOdds, chanceToResolve, stakeValue } from "#rules/midnight-and-sea/odds.ts";
import { SWITCHES, USUAL_SWITCHES } from "#rules/midnight-and-sea/switches.ts";
import { HIGHEST_STAKE } from "#rules/midnight-and-sea/tables.ts";
import { nDice, percent } from "#rules/words.ts";

const MOST_DICE = 12;
const MOST_COLUMNS = 8;
const STAKES = range(1, HIGHEST_STAKE);

/** A distribution as columns, with a long tail gathered into the last. */
const withTailGrouped = (chances: number[]) =>
  chances
    .slice(0, MOST_COLUMNS)
    .map((chance, at) =>
      at === MOST_COLUMNS - 1 && chances.length > MOST_COLUMNS
        ? ([`${at}+`, sum(chances.slice(at))] as const)
        : ([at, chance] as const),
    );

export function OddsCharts() {
  const [diceIn, stakeIn, assetIn, liabilityIn] = [
    useBinding(3),
    useBinding(3),
    useBinding(2),
    useBinding(1),
  ];
  const switches = useBinding(USUAL_SWITCHES);
  const [dice, stake] = [diceIn.value, stakeIn.value];
  const chance = chanceToResolve(dice, stake);
  const higher = raisedStake(stake, liabilityIn.value, Infinity);
  const [withAsset, withLiability] = [
    chanceToResolve(dice + assetIn.value, stake),
    chanceToResolve(dice, higher),
  ];
  const winnings = (k: number) => stakeValue(dice, k).winnings;
  const richest = STAKES.reduce((best, k) => (winnings(k) > winnings(best) ? k : best));
  const assets = assetOdds(dice, stake, switches.value.assetLessOne);
  const usualAsset = likeliest(assets, 1).join(" or ");
  const bonus = bonusOdds(dice);
  const firstColumn = Math.max(1, dice - MOST_COLUMNS + 1);

  return (
    <ToolFrame title="One roll">
      <ChartControls>
        <Slider label="Dice" min={1} max={MOST_DICE} {...diceIn} />
        <Slider label="Stake" min={1} max={HIGHEST_STAKE} {...stakeIn} />
      </ChartControls>
      <ChartGrid>
        <Chart
          title={`Chance to resolve with ${nDice(dice)}`}
          across="Stake"
          picked={stake}
          columns={STAKES.map((k) => [k, chanceToResolve(dice, k)])}
        >
          Against a stake of {stake}, this entry resolves the situation {percent(chance)} of the
          time.
        </Chart>
        <Chart
          title={`Chance to resolve against ${stake}`}
          across="Dice rolled"
          picked={dice}
          columns={range(firstColumn, firstColumn + MOST_COLUMNS - 1).map((n) => [
            n,
            chanceToResolve(n, stake),
          ])}
        >
          One more die makes it {percent(chanceToResolve(dice + 1, stake))}. Each die adds less than
          the one before, so several fair entries outlast one huge one.
        </Chart>
        <Chart
          title="Dice won, on average"
          across="Stake"
          measure="Dice"
          picked={stake}
          top={HIGHEST_STAKE}
          format={(won) => won.toFixed(1)}
          columns={STAKES.map((k) => [k, winnings(k)])}
        >
          For {nDice(dice)}, a stake of {richest} pays the Voyager best:{" "}
          {winnings(richest).toFixed(1)} dice a roll.
        </Chart>
        <Chart
          title="Risk of a burn"
          across="Stake"
          picked={stake}
          columns={STAKES.map((k) => [k, stakeValue(dice, k).burn])}
        >
          This stake pays {winnings(stake).toFixed(1)} dice on average, and burns the entry{" "}
          {percent(1 - chance)} of the time.
        </Chart>
        <Chart
          title="The Navigator's Asset"
          across="Value (0 is none)"
          columns={withTailGrouped(assets)}
        >
          {usualAsset
            ? `The roll offers an Asset ${percent(1 - (assets[0] ?? 0))} of the time, most often worth ${usualAsset}. A low stake is how a Navigator gets rich.`
            : "Under this reading, one die can never earn the Navigator an Asset."}
        </Chart>
        <Chart title="Bonus dice" across="Dice paid to the pool" columns={withTailGrouped(bonus)}>
          Rolling {nDice(dice)} pays at least one bonus die {percent(1 - (bonus[0] ?? 0))} of the
          time. In Midnight they can come with a burn; at SEA, only with a success.
        </Chart>
        <Chart
          title="With an Asset or a Liability"
          across="Brought to the roll"
          columns={[
            ["neither", chance],
            ["Asset", withAsset],
            ["Liability", withLiability],
            ["both", chanceToResolve(dice + assetIn.value, higher)],
          ]}
        >
          From {percent(chance)}, an Asset worth {assetIn.value} lifts you to {percent(withAsset)}.
          A Liability worth {liabilityIn.value} makes the stake {higher} and leaves you{" "}
          {percent(withLiability)}.
        </Chart>
        <div class="stack">
          <Slider label="Asset" min={1} max={5} {...assetIn} />
          <Slider label="Liability" min={1} max={4} {...liabilityIn} />
          <SwitchList switches={{ assetLessOne: SWITCHES.assetLessOne }} {...switches} />
        </div>
      </ChartGrid>
    </ToolFrame>
  );
}
