import { KINDS } from "#rules/midnight-and-sea/lists.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import styles from "./FoldingSheetPicture.module.css";

/** An outer panel: one world's list on the front, and the other world's choices on the back. */
function Flap({ sheet, side }: { sheet: Sheet; side: Side }) {
  const backSide = otherSide(side);
  return (
    <div class={styles.flap} data-side={side}>
      <div class={styles.face} data-world={side} data-theme="light">
        <b>{SETTINGS[side].list}</b>
        {sheet[side].slots.map((entry) => (
          <i>{entry?.name}</i>
        ))}
      </div>
      <div class={`${styles.face} ${styles.back}`} data-world={backSide} data-theme="light">
        <b>{SETTINGS[backSide].identity.who}</b>
        {SETTINGS[backSide].choices.map((choice) => (
          <span>{choice}</span>
        ))}
      </div>
    </div>
  );
}

/** A sheet of three panels, which folds on its creases as the real one does. */
export const FoldingSheetPicture = ({ sheet, folded }: { sheet: Sheet; folded: Side | null }) => (
  <div
    class={styles.root}
    role="img"
    aria-label={
      folded
        ? `The sheet, folded so that each choice points at one of the ${SETTINGS[folded].list}`
        : "The sheet lying flat: Reactions, the lists, Actions"
    }
    data-folded={folded ?? "flat"}
  >
    <div class={styles.middle}>
      <div class={`${styles.face} ${styles.lists}`} data-world="midnight" data-theme="light">
        {KINDS.map((kind) => (
          <b>{kind}</b>
        ))}
      </div>
      <Flap sheet={sheet} side="midnight" />
      <Flap sheet={sheet} side="sea" />
    </div>
  </div>
);
