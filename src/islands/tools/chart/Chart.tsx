import type { ComponentChildren } from "preact";
import { percent } from "#rules/words.ts";
import styles from "./Chart.module.css";

interface Props {
  title: string;
  /** What the columns stand for, and what their height measures. */
  across: string;
  measure?: string;
  columns: (readonly [label: string | number, value: number])[];
  /** The label of the column that the controls have picked. */
  picked?: string | number;
  top?: number;
  format?(value: number): string;
  children: ComponentChildren;
}

const [BASELINE, TALLEST] = [132, 108];

/** Columns at percentage widths, so that the labels stay readable on any screen. */
export function Chart({
  title,
  across,
  measure = "Chance",
  columns,
  picked,
  top = 1,
  format = percent,
  children,
}: Props) {
  const at = (column: number) => `${(column / columns.length) * 100}%`;
  return (
    <figure class={styles.chart} data-part="chart">
      <figcaption>{title}</figcaption>
      <svg
        width="100%"
        height="174"
        aria-hidden="true"
        class={picked === undefined ? styles.all : undefined}
      >
        {columns.map(([label, value], column) => (
          <g class={label === picked ? styles.picked : undefined}>
            <rect
              x={at(column + 0.14)}
              width={at(0.72)}
              y={BASELINE - (value / top) * TALLEST}
              height={(value / top) * TALLEST}
              rx="2"
            />
            <text x={at(column + 0.5)} y={BASELINE - (value / top) * TALLEST - 6}>
              {format(value)}
            </text>
            <text x={at(column + 0.5)} y={BASELINE + 17}>
              {label === picked ? `▸${label}◂` : label}
            </text>
          </g>
        ))}
        <line x2="100%" y1={BASELINE} y2={BASELINE} />
        <text class={styles.axis} x="50%" y={BASELINE + 37}>
          {across}
        </text>
      </svg>
      <div class="sr-only">
        <table>
          <caption>{title}</caption>
          <thead>
            <tr>
              <th scope="col">{across}</th>
              <th scope="col">{measure}</th>
            </tr>
          </thead>
          <tbody>
            {columns.map(([label, value]) => (
              <tr>
                <th scope="row">{label}</th>
                <td>{format(value)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p aria-live="polite">{children}</p>
    </figure>
  );
}

/** The controls above a grid of charts. They stay in sight while the charts scroll. */
export const ChartControls = ({ children }: { children: ComponentChildren }) => (
  <div class={`row ${styles.controls}`}>{children}</div>
);

export const ChartGrid = ({ children }: { children: ComponentChildren }) => (
  <div class={styles.charts}>{children}</div>
);
