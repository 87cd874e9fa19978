import { median } from "./phone.ts";

export const RUNS = 5;

/** Takes a set of measurements several times over, so that a busy moment falls on all of them alike. */
export async function inTurn<Name extends string>(measure: () => Promise<Record<Name, number>>) {
  const runs: Record<Name, number>[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure());
  return (name: Name): number[] => runs.map((figures) => figures[name] ?? NaN);
}

const ms = (times: number[]) => `${Math.round(median(times))} ms`;
const spread = (values: number[], shown: (value: number) => string) =>
  `${shown(median(values))} (${shown(Math.min(...values))} to ${shown(Math.max(...values))})`;

export const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
const verdict = (met: boolean) => (met ? "met" : "**missed**");

export function tableHead(): void {
  row("figure", "ours", "against", "median (range)", "goal", "result");
  row(...Array<string>(6).fill("---"));
}

/** Each run's time over the same run's yardstick. */
export function ratio(figure: string, ours: number[], theirs: number[], goal: number): void {
  const ratios = ours.map((time, run) => time / (theirs[run] ?? NaN));
  row(
    figure,
    ms(ours),
    ms(theirs),
    spread(ratios, (one) => one.toFixed(2)),
    `${goal} ×`,
    verdict(median(ratios) <= goal),
  );
}

export function share(figure: string, shares: number[], under: number): void {
  const percent = (one: number) => `${(one * 100).toFixed(1)}%`;
  row(
    figure,
    "",
    "",
    spread(shares, percent),
    `under ${under * 100}%`,
    verdict(median(shares) < under),
  );
}

export function none(figure: string, values: number[]): void {
  row(
    figure,
    "",
    "",
    spread(values, (one) => `${+one.toFixed(4)}`),
    "0",
    verdict(!Math.max(...values)),
  );
}
