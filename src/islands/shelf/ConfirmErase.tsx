import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import styles from "./Shelf.module.css";

interface Props {
  /** What will be lost. */
  children: string;
  onErase(): void;
  onClose(): void;
}

export function ConfirmErase({ children, onErase, onClose }: Props) {
  function erase() {
    onClose();
    onErase();
  }
  return (
    <Drawer title="Erase for good?" onClose={onClose}>
      <p>{children}</p>
      <div class={styles.actions}>
        <button type="button" onClick={onClose}>
          Keep for now
        </button>
        <button type="button" class="primary" onClick={erase}>
          Erase for good
        </button>
      </div>
    </Drawer>
  );
}
