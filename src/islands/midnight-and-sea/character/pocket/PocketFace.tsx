import { useEffect, useRef } from "preact/hooks";
import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { Icon, IconButton } from "#islands/kit/Icon.tsx";
import { TokenGroup } from "#islands/kit/Token.tsx";
import { poolSpot } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { ItemTokens } from "../sheet/AssetsAndLiabilities.tsx";
import { SheetEntryRow } from "../sheet/SheetEntryRow.tsx";
import { SideName } from "../sheet/SideName.tsx";
import type { Opened } from "./PocketDrawer.tsx";
import type { SheetMarks } from "./use-marks.ts";
import pocketSheetStyles from "./PocketSheet.module.css";

interface Props {
  pencil: SheetMarks;
  side: Side;
  open(what: Opened): void;
}

/** One side of the sheet, with both pools and every Asset and Liability. */
export function PocketFace({ pencil, side, open }: Props) {
  const { sheet, last } = pencil;
  const { identity, choices } = SETTINGS[side];
  const gaining = useRef<HTMLButtonElement>(null);
  // On a short screen a new token lands below the edge.
  useEffect(() => {
    if (last?.type === "gain") gaining.current?.scrollIntoView({ block: "nearest" });
  }, [last]);
  return (
    <>
      <dl class={pocketSheetStyles.longings}>
        {(["seeks", "shuns"] as const).map((key) => (
          <div>
            <dt>{identity[key]}</dt> <dd dir="auto">{sheet[side][key] || "—"}</dd>
          </div>
        ))}
      </dl>
      <div>
        {choices.map((_, slot) => (
          <SheetEntryRow
            {...{ sheet, side, slot }}
            burning={last?.type === "burn" && last.side === side && last.slot === slot}
            onClick={() => open({ what: "line", slot })}
          />
        ))}
      </div>
      <div class={pocketSheetStyles.pools}>
        {SIDES.map((of) => (
          <div data-world={of} role="group" aria-label={`${SETTINGS[of].label} pool`}>
            <button
              type="button"
              data-repeat
              onClick={() => pencil.act({ type: "earn", side: of })}
            >
              <span class="sr-only">Add a die to </span>
              <small>
                <SideName side={of} /> <Icon name="plus" />
              </small>
              <DiceCount count={sheet[of].pool} spot={poolSpot(of)} most={6} />
            </button>
            <IconButton
              icon="minus"
              label={`Spend a die from the ${SETTINGS[of].label} pool`}
              repeat
              idle={!pencil.allows({ type: "spend", side: of })}
              onClick={() => pencil.act({ type: "spend", side: of })}
            />
          </div>
        ))}
      </div>
      <TokenGroup legend="Assets and Liabilities" quiet>
        {(["assets", "liabilities"] as const).map((kind) => (
          <ItemTokens
            sheet={sheet}
            kind={kind}
            onPick={(at) => open({ what: "token", kind, at })}
          />
        ))}
        <button type="button" class="plain" onClick={() => open({ what: "gain", kind: "assets" })}>
          Gain an Asset
        </button>
        <button
          type="button"
          class="plain"
          ref={gaining}
          onClick={() => open({ what: "gain", kind: "liabilities" })}
        >
          Take a Liability
        </button>
      </TokenGroup>
    </>
  );
}
