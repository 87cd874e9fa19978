import type { BuildMove } from "#rules/midnight-and-sea/sheet/building.ts";
import { poolSpot, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { Pool } from "../sheet/Pool.tsx";
import styles from "./SheetEditor.module.css";

interface Props {
  sheet: Sheet;
  side: Side;
  twelveInAll: boolean;
  act(move: BuildMove): void;
}

/** The dice that are not yet on an entry. With twelve in all, they can pass between the pools. */
export function EditorPools({ sheet, side, twelveInAll, act }: Props) {
  const contents = (of: Side) => <Pool side={of} count={sheet[of].pool} spot={poolSpot(of)} />;
  if (!twelveInAll) return <p class={styles.pool}>{contents(side)}</p>;
  return (
    <>
      {[side, otherSide(side)].map((of) => (
        <button
          type="button"
          class={styles.pool}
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
