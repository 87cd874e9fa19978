import type { ComponentChildren } from "preact";
import type { GuestDetails } from "#rules/six-hours/cast.ts";
import { Mask } from "../../character/Mask.tsx";
import styles from "./PersonLine.module.css";

interface Props {
  person: Partial<GuestDetails> & { name: string };
  children?: ComponentChildren;
}

/** Someone's mask, beside their name and station. */
export const PersonLine = ({ person: { name, mask, station }, children }: Props) => (
  <div class={styles.root}>
    <Mask name={mask || name} />
    <div>
      <p dir="auto">
        <b>{name}</b>
        <span>{station && `, ${station}`}</span>
      </p>
      {children}
    </div>
  </div>
);
