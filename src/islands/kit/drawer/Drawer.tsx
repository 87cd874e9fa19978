import { createContext, type ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../Icon.tsx";
import { useCloseOnBack } from "../use-close-on-back.ts";
import styles from "./Drawer.module.css";

/** A button that must always be in reach, such as Pause. Every drawer shows it, as does a stage's bar. */
export const PinnedButton = createContext<ComponentChildren>(null);

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog: a bottom sheet on a phone, a card on a wide screen. It is open while it is rendered. */
export function Drawer({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useCloseOnBack(true, onClose);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    // Closing it before it is removed hands the focus back to whatever opened it.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      class={styles.root}
      data-part="drawer"
      ref={dialog}
      aria-label={title}
      onCancel={({ target }) => target === dialog.current && onClose()}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class={styles.head}>
        <h2 dir="auto">{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
        {/* It follows Close, so that Close takes the focus when the drawer opens. */}
        {useContext(PinnedButton)}
      </div>
      <div class={styles.body} data-part="drawer-body">
        {children}
      </div>
    </dialog>
  );
}
