import { memoPicture } from "#islands/kit/memo-picture.ts";
import { range } from "#rules/dice.ts";
import styles from "./Clock.module.css";

/** Hour one shows seven o'clock; the sixth is midnight. */
export const Clock = memoPicture(({ hour }: { hour: number }) => (
  <svg class={styles.root} data-part="clock" viewBox="-24 -24 48 48" aria-hidden="true">
    <circle r="22.5" />
    {range(1, 12).map((mark) => (
      <path
        class={mark > 6 && mark <= 6 + hour ? styles.past : undefined}
        data-part={mark > 6 && mark <= 6 + hour ? "hour-mark past-hour" : "hour-mark"}
        d="M0-19.5v3"
        transform={`rotate(${mark * 30})`}
      />
    ))}
    <path
      class={styles.minuteHand}
      data-part="minute-hand"
      d="M0 2V-15"
      transform={`rotate(${hour * 360})`}
    />
    <path
      class={styles.hourHand}
      data-part="hour-hand"
      d="M0 3V-11"
      transform={`rotate(${180 + hour * 30})`}
    />
  </svg>
));
