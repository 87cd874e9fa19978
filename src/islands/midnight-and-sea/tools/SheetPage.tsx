import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { usePersisted } from "#islands/kit/hooks.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import { PrintPanel } from "#islands/tools/print/PrintPanel.tsx";
import { useLinkedCharacter } from "#islands/tools/use-linked-character.ts";
import { isBegun } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { mended } from "#rules/midnight-and-sea/sheet/starting.ts";
import { characterFragment } from "#state/character-link.ts";
import { markedPockets, pocketFor } from "#state/midnight-and-sea/character/pocket.ts";
import { sheetShape } from "#state/midnight-and-sea/character/sheet-shape.ts";
import { characterOn, practice } from "#state/midnight-and-sea/practice/store.ts";
import { FoldingPaper } from "../character/paper/FoldingPaper.tsx";
import { PocketSheet } from "../character/pocket/PocketSheet.tsx";

/** Upright or on its side. */
const PHONE = "(max-width: 44rem), (max-height: 30rem)";

const nameOf = ({ name }: Sheet) => name.trim() || "an unnamed character";

/** A character's link: a sheet for the pocket on a phone, and the folding paper behind it. */
export function SheetPage() {
  const shared = useLinkedCharacter("midnight-and-sea", sheetShape);
  const sent = shared?.ok ? shared.character : null;
  const pocket = useMemo(() => pocketFor(sent ?? blankSheet()), [sent]);
  const marked = usePersisted(pocket).value.now.sheet;
  const [inHand, setInHand] = useState(false);
  const awake = useHydrated();
  const kept = useMemo(() => (awake ? markedPockets() : []), [awake, inHand]);
  useLayoutEffect(() => {
    if (sent && matchMedia(PHONE).matches) setInHand(true);
  }, [sent]);

  function takeOut(sheet: Sheet) {
    location.hash = characterFragment("midnight-and-sea", sheet);
    setInHand(true);
  }
  function putAway() {
    setInHand(false);
    // The page is hidden, and so takes no focus, until the pocket sheet has gone.
    requestAnimationFrame(() => document.getElementById("open-pocket")?.focus());
  }

  return (
    <>
      {sent && inHand && <PocketSheet store={pocket} onClose={putAway} />}
      <PrintPanel
        store={practice}
        shared={sent ? { ok: true, character: marked } : shared}
        characterOn={(table) => (isBegun(table.sheet) ? characterOn(table) : null)}
        tableWith={(sheet) => ({ sheet, underWay: null })}
        nameOf={nameOf}
        starting={(sheet) => mended(sheet, false)}
        builder="setup#make-a-character"
        more={(sheet) => (
          <>
            {sheet && (
              <button
                type="button"
                id="open-pocket"
                onClick={() => (sent ? setInHand(true) : takeOut(sheet))}
              >
                Open as a pocket sheet
              </button>
            )}
            {!sent && kept.length > 0 && (
              <TokenGroup legend="Pocket sheets marked on this device">
                {kept.map((other) => (
                  <Token onClick={() => takeOut(other.sent)}>{nameOf(other.sent)}</Token>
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
