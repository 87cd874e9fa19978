import styles from "./Circled.module.css";

interface Props {
  on: boolean;
  /** Circled only just now, and so drawn more lightly. */
  fresh?: boolean;
  children: string;
}

/** A list item that can be drawn with a circle round it. */
export const Circled = ({ on, fresh, children }: Props) => (
  <span class={styles.root} data-on={on || undefined} data-fresh={fresh || undefined}>
    {children}
  </span>
);
