import { range } from "#rules/dice.ts";
import "./Clock.css";

/** Hour one shows seven o'clock; the sixth is midnight. */
export const Clock = ({ hour }: { hour: number }) => (
  <svg class="clock" viewBox="-24 -24 48 48" aria-hidden="true">
    <circle r="22.5" />
    {range(1, 12).map((mark) => (
      <path
        class={mark > 6 && mark <= 6 + hour ? "mark struck" : "mark"}
        d="M0-19.5v3"
        transform={`rotate(${mark * 30})`}
      />
    ))}
    <path class="minute" d="M0 2V-15" transform={`rotate(${hour * 360})`} />
    <path class="hand" d="M0 3V-11" transform={`rotate(${180 + hour * 30})`} />
  </svg>
);
