/** A second touch this soon after the first lifts, and this near to it, is the same gesture. */
export const DOUBLE_TAP_MS = 300;
export const SAME_SPOT_PX = 24;

export type Touch = Pick<MouseEvent, "timeStamp" | "clientX" | "clientY">;

export const isSameGesture = (first: Touch, second: Touch): boolean =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX;
