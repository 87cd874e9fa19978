import type { Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { SIDES } from "../../../rules/midnight-and-sea/tables.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { ICON } from "../sheet/signs.ts";
import "./Likeness.css";

/** Who a character is in each setting. */
export const Likeness = ({ sheet }: { sheet: Sheet }) => (
  <>
    {SIDES.map((side) => (
      <span class="likeness" data-world={side}>
        <Icon name={ICON[side]} /> <span dir="auto">{sheet[side].who || "—"}</span>
      </span>
    ))}
  </>
);
