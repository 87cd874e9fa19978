import { KINDS } from "#rules/midnight-and-sea/lists.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import "./FoldingSheetPicture.css";

/** An outer panel: one world's list on the front, and the other world's choices on the back. */
function Flap({ sheet, side }: { sheet: Sheet; side: Side }) {
  const behind = otherSide(side);
  return (
    <div class="toy-paper-flap" data-side={side}>
      <div class="toy-paper-face" data-world={side} data-theme="light">
        <b>{SETTINGS[side].list}</b>
        {sheet[side].slots.map((entry) => (
          <i>{entry?.name}</i>
        ))}
      </div>
      <div class="toy-paper-face toy-paper-back" data-world={behind} data-theme="light">
        <b>{SETTINGS[behind].identity.who}</b>
        {SETTINGS[behind].choices.map((choice) => (
          <span>{choice}</span>
        ))}
      </div>
    </div>
  );
}

/** A sheet of three panels, which folds on its creases as the real one does. */
export const FoldingSheetPicture = ({ sheet, folded }: { sheet: Sheet; folded: Side | null }) => (
  <div
    class="toy-paper"
    role="img"
    aria-label={
      folded
        ? `The sheet, folded so that each choice points at one of the ${SETTINGS[folded].list}`
        : "The sheet lying flat: Reactions, the lists, Actions"
    }
    data-folded={folded ?? "flat"}
  >
    <div class="toy-paper-middle">
      <div class="toy-paper-face toy-paper-lists" data-world="midnight" data-theme="light">
        {KINDS.map((kind) => (
          <b>{kind}</b>
        ))}
      </div>
      <Flap sheet={sheet} side="midnight" />
      <Flap sheet={sheet} side="sea" />
    </div>
  </div>
);
