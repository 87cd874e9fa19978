import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isBegun } from "../../rules/midnight-and-sea/readiness.ts";
import { mended } from "../../rules/midnight-and-sea/starting.ts";
import { blankSheet, type Sheet } from "../../rules/midnight-and-sea/sheet.ts";
import { markedPockets, pocketFor } from "../../state/midnight-and-sea/pocket.ts";
import { characterOn, practice } from "../../state/midnight-and-sea/practice.ts";
import { sheetShape } from "../../state/midnight-and-sea/sheet-shape.ts";
import { shareFragment } from "../../state/share-link.ts";
import { useKept } from "../common/hooks.ts";
import { Token, Tokens } from "../common/kit/Token.tsx";
import { PrintDesk } from "../common/PrintDesk.tsx";
import { useAwake } from "../common/use-awake.ts";
import { useShared } from "../common/use-shared.ts";
import { FoldingPaper } from "./paper/FoldingPaper.tsx";
import { PocketSheet } from "./pocket/PocketSheet.tsx";

/** Upright or on its side. */
const PHONE = "(max-width: 44rem), (max-height: 30rem)";

const nameOf = ({ name }: Sheet) => name.trim() || "an unnamed character";

/** A character's link: a sheet for the pocket on a phone, and the folding paper behind it. */
export function SheetPage() {
  const shared = useShared("midnight-and-sea", sheetShape);
  const sent = shared?.ok ? shared.character : null;
  const pocket = useMemo(() => pocketFor(sent ?? blankSheet()), [sent]);
  const marked = useKept(pocket).value.now.sheet;
  const [inHand, setInHand] = useState(false);
  const awake = useAwake();
  const kept = useMemo(() => (awake ? markedPockets() : []), [awake, inHand]);
  useLayoutEffect(() => {
    if (sent && matchMedia(PHONE).matches) setInHand(true);
  }, [sent]);

  function takeOut(sheet: Sheet) {
    location.hash = shareFragment("midnight-and-sea", sheet);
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
      <PrintDesk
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
              <Tokens legend="Pocket sheets marked on this device">
                {kept.map((other) => (
                  <Token onClick={() => takeOut(other.sent)}>{nameOf(other.sent)}</Token>
                ))}
              </Tokens>
            )}
          </>
        )}
      >
        {(sheet) => <FoldingPaper sheet={sheet} />}
      </PrintDesk>
    </>
  );
}
