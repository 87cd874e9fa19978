import styles from "./DieGap.module.css";

/** Holds the space of a die that has left a row, so that the other dice do not move. */
export const DieGap = ({ size }: { size: "m" | "xl" }) => (
  <span class={styles.root} data-part="die-gap" data-size={size} />
);
