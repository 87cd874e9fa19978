import type { ComponentChildren } from "preact";
import { headingOf, MIDNIGHT, partOf } from "#rules/six-hours/game.ts";
import { Clock } from "../Clock.tsx";
import type { DeskProps } from "../props.ts";
import styles from "./StepHeading.module.css";

interface Props {
  picture: ComponentChildren;
  eyebrow?: string;
  title: string;
  children?: ComponentChildren;
}

/** A step's heading: a large picture and a title. */
export const StepHeading = ({ picture, eyebrow, title, children }: Props) => (
  <div class={styles.head}>
    <div class={styles.picture}>{picture}</div>
    {eyebrow && <p class="eyebrow">{eyebrow}</p>}
    <p class={styles.title} dir="auto">
      {title}
    </p>
    {children}
  </div>
);

const STROKES = ["seven", "eight", "nine", "ten", "eleven", "twelve"];
const STILL_TO_GO = ["", "One hour", "Two hours", "Three hours", "Four hours", "Five hours"];

/** The heading for the start of the current hour. */
export function HourHeading({ desk: { game }, children }: DeskProps & Pick<Props, "children">) {
  const left = STILL_TO_GO[MIDNIGHT - game.hour];
  return (
    <StepHeading
      picture={<Clock hour={game.hour} />}
      eyebrow={left ? `${left} to midnight` : "The last scene"}
      title={left ? `The clock strikes ${STROKES[game.hour - 1]}` : headingOf(partOf(game))}
    >
      {children}
    </StepHeading>
  );
}
