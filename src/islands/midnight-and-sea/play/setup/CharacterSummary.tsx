import { Icon } from "#islands/kit/Icon.tsx";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import { withoutStruck } from "#state/midnight-and-sea/struck.ts";
import { SIDE_ICONS } from "../../character/sheet/labels.ts";
import styles from "./CharacterSummary.module.css";

/** Who a character is in each setting. */
export const CharacterSummary = ({ sheet, struck }: { sheet: Sheet; struck: string[] }) => (
  <>
    {SIDES.map((side) => (
      <span class={styles.root} data-world={side}>
        <Icon name={SIDE_ICONS[side]} />{" "}
        <span dir="auto">{withoutStruck(sheet, struck)[side].who || "—"}</span>
      </span>
    ))}
  </>
);
