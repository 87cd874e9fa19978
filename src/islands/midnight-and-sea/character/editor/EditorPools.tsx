import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import type { BuildMove } from "#rules/midnight-and-sea/sheet/building.ts";
import { poolSpot, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { SideName } from "../sheet/SideName.tsx";
import sheetEditorStyles from "./SheetEditor.module.css";

interface Props {
  sheet: Sheet;
  side: Side;
  twelveInAll: boolean;
  act(move: BuildMove): void;
}

/** The dice that are still to be dropped. With twelve in all, they can pass between the pools. */
export function EditorPools({ sheet, side, twelveInAll, act }: Props) {
  const contents = (of: Side) => (
    <>
      <span>
        <SideName side={of} suffix=" pool" />
      </span>
      <DiceCount count={sheet[of].pool} spot={poolSpot(of)} />
    </>
  );
  if (!twelveInAll) return <p class={sheetEditorStyles.pool}>{contents(side)}</p>;
  return (
    <>
      {[side, otherSide(side)].map((of) => (
        <button
          type="button"
          class={sheetEditorStyles.pool}
          data-repeat
          onClick={() => act({ type: "shift-pool", to: otherSide(of) })}
        >
          {contents(of)}
          <small>{`Tap to pass one to the ${SETTINGS[otherSide(of)].label} pool`}</small>
        </button>
      ))}
    </>
  );
}
