import { useStore } from "@nanostores/preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { usePersisted } from "#islands/kit/hooks.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { useCloseOnBack } from "#islands/kit/use-close-on-back.ts";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import { PrintPanel } from "#islands/tools/print/PrintPanel.tsx";
import { useLinkedCharacter } from "#islands/tools/use-linked-character.ts";
import { isBegun } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { mended, missingUnderEitherReading } from "#rules/midnight-and-sea/sheet/starting.ts";
import { characterFragment } from "#state/character-link.ts";
import { markedPockets, pocketFor, withLink } from "#state/midnight-and-sea/character/pocket.ts";
import { sheetShape } from "#state/midnight-and-sea/character/sheet-shape.ts";
import { characterOn, practice } from "#state/midnight-and-sea/practice/store.ts";
import { $valuesLoaded } from "#state/persisted.ts";
import { FoldingPaper } from "../character/paper/FoldingPaper.tsx";
import { PocketSheet } from "../character/pocket/PocketSheet.tsx";

/** A phone, upright or on its side. */
const PHONE = "(max-width: 44rem), (max-height: 30rem)";

const nameOf = ({ name }: Sheet) => name.trim() || "an unnamed character";

/** Whether the pocket sheet is open. The history entry remembers it, so that a reload does too. */
function usePocketOpen(linked: Sheet | null): [boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    const remembered = (history.state as { pocketOpen?: boolean } | null)?.pocketOpen;
    if (linked) setOpen(remembered ?? matchMedia(PHONE).matches);
  }, [linked]);
  // Back returns to this page only if the player came from it. A link that opens the sheet is left.
  const [openedHere, setOpenedHere] = useState(false);
  useCloseOnBack(open && openedHere && !!linked, () => remember(false));
  function remember(pocketOpen: boolean) {
    setOpenedHere(pocketOpen);
    history.replaceState({ ...history.state, pocketOpen }, "");
    setOpen(pocketOpen);
  }
  return [open, remember];
}

function UnfinishedNotice({ sheet }: { sheet: Sheet }) {
  const missing = missingUnderEitherReading(sheet);
  if (!missing.length) return null;
  return (
    <div class="notice" role="note" aria-label="Not ready to play">
      <p>This character is not finished. It can be printed and shared, but not yet played.</p>
      <p dir="auto">
        {missing[0] + (missing.length > 1 ? " There is more to do after that." : "")}
      </p>
    </div>
  );
}

/** Prints or shares a character. On a phone, a character's link opens as a pocket sheet. */
export function SheetPage() {
  const link = useLinkedCharacter("midnight-and-sea", sheetShape);
  const linked = link?.ok ? link.character : null;
  const store = useMemo(() => pocketFor(linked ?? blankSheet()), [linked]);
  const { value } = usePersisted(store);
  const [pocketOpen, setPocketOpen] = usePocketOpen(linked);
  const hydrated = useHydrated();
  const loaded = useStore($valuesLoaded);
  const pockets = useMemo(() => (hydrated ? markedPockets() : []), [hydrated, loaded, pocketOpen]);

  function openPocket(sheet: Sheet) {
    location.hash = characterFragment("midnight-and-sea", sheet);
    setPocketOpen(true);
  }
  function closePocket() {
    setPocketOpen(false);
    // The page is hidden, and so cannot take focus, until the pocket sheet is removed.
    requestAnimationFrame(() => document.getElementById("open-pocket")?.focus());
  }

  return (
    <>
      {linked && pocketOpen && <PocketSheet store={store} linked={linked} onClose={closePocket} />}
      <PrintPanel
        store={practice}
        shared={linked ? { ok: true, character: withLink(value, linked).now.sheet } : link}
        characterOn={(table) => (isBegun(table.sheet) ? characterOn(table) : null)}
        tableWith={(sheet) => ({ sheet, underWay: null })}
        nameOf={nameOf}
        starting={(sheet) => mended(sheet, false)}
        builder="setup#make-a-character"
        above={(sheet) => sheet && <UnfinishedNotice sheet={sheet} />}
        more={(sheet) => (
          <>
            {sheet && (
              <button
                type="button"
                id="open-pocket"
                onClick={() => (linked ? setPocketOpen(true) : openPocket(sheet))}
              >
                Open as a pocket sheet
              </button>
            )}
            {!linked && pockets.length > 0 && (
              <TokenGroup legend="Pocket sheets marked on this device">
                {pockets.map((other) => (
                  <Token onClick={() => openPocket(other.sent)}>{nameOf(other.sent)}</Token>
                ))}
              </TokenGroup>
            )}
          </>
        )}
      >
        {(sheet) => <FoldingPaper sheet={sheet} />}
      </PrintPanel>
    </>
  );
}
