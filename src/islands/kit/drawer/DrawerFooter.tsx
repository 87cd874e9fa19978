import type { ComponentChildren } from "preact";
import styles from "./DrawerFooter.module.css";

interface Props {
  /** The main button. Leave it out to give one among the children. */
  done?: string;
  onDone?(): void;
  /** Secondary buttons, each a label and an action. */
  others?: (false | [string, () => void])[];
  children?: ComponentChildren;
}

/** A drawer's closing buttons, which stay in sight while it scrolls. */
export const DrawerFooter = ({ done, onDone, others = [], children }: Props) => (
  <div class={styles.root}>
    {children}
    {others.map(
      (other) =>
        other && (
          <button type="button" class="plain" onClick={other[1]}>
            {other[0]}
          </button>
        ),
    )}
    {done && (
      <button type="button" class="primary" onClick={onDone}>
        {done}
      </button>
    )}
  </div>
);
