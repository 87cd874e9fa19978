/** A ruling with two readings. `false` picks the first, which is the default. */
export interface Switch {
  question: string;
  readings: readonly [usual: string, other: string];
}
