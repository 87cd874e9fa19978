import type { ComponentChildren } from "preact";
import styles from "./Paper.module.css";

/** One printed page. Its class sets `--tallness`, the page's height as a share of its width. */
export const Paper = (props: { class?: string; children: ComponentChildren }) => (
  <div class={`${styles.root} ${props.class}`} data-part="paper">
    <div>{props.children}</div>
  </div>
);
