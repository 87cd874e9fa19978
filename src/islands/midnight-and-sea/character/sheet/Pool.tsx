import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { SideName } from "./SideName.tsx";

interface Props {
  side: Side;
  count: number;
  /** What follows the setting's name. */
  suffix?: string;
  most?: number;
  spot?: string;
}

/** A pool's name and its dice. The parent lays them out, and may be a button. */
export const Pool = ({ side, suffix = " pool", ...dice }: Props) => (
  <>
    <span data-part="pool-name">
      <SideName side={side} suffix={suffix} />
    </span>
    <DiceCount {...dice} />
  </>
);
