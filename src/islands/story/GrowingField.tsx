import type { ComponentProps } from "preact";
import { TextBox } from "#islands/kit/fields/TextBox.tsx";
import styles from "./GrowingField.module.css";

/** A text box with no frame, in the type around it, that is as tall as its text. */
export const GrowingField = (props: ComponentProps<typeof TextBox>) => (
  // The CSS draws a hidden copy of data-text, which gives the textarea its height.
  <div class={styles.root} data-text={props.value || props.placeholder}>
    <TextBox rows={1} {...props} />
  </div>
);
