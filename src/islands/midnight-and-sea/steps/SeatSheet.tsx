import { useLayoutEffect, useState } from "preact/hooks";
import { playerAt } from "../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import { IDENTITY, otherSide, SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { Counters } from "../../common/kit/Counters.tsx";
import { Fold } from "../../common/kit/Fold.tsx";
import { OnDemand } from "../../common/OnDemand.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Holdings } from "../sheet/Holdings.tsx";
import { SideName } from "../sheet/SideName.tsx";
import { Lines } from "./Lines.tsx";
import { useHands, type OnDesk } from "./table.ts";
import "./SeatSheet.css";

const loadNewEntry = () => import("./NewEntry.tsx");

/** One seat's sheet, which turns between its worlds. Between situations its lines take pool dice. */
export function SeatSheet({ desk, seat }: OnDesk & { seat: number }) {
  const { game } = desk;
  const { sheet, setting } = playerAt(game, seat);
  const [side, turnTo] = useState(setting);
  useLayoutEffect(() => turnTo(setting), [setting]);
  const [writing, setWriting] = useState<number | null>(null);
  const { act, refusal } = useActing(desk);
  const list = sheet[side];
  const { identity } = SETTINGS[side];
  const spending = useHands(game).holds(seat) && game.phase === "frame" && list.pool > 0;
  const spendOn = (slot: number) =>
    list.slots[slot] ? act({ type: "raise", seat, side, slot }) : setWriting(slot);

  return (
    <div class="seat-sheet">
      <Fold world={side}>
        <div class="seat-sheet-pool">
          <span>
            <SideName side={side} suffix=" pool" />
          </span>
          <Counters count={list.pool} most={3} spot={SPOT.pool(seat, side)} />
          <button type="button" class="plain" onClick={() => turnTo(otherSide(side))}>
            Turn the sheet
          </button>
        </div>
        {spending && <p class="step-note">Tap a line to add a die, or to write on it.</p>}
        <Lines
          desk={desk}
          seat={seat}
          side={side}
          repeat={(slot) => !!list.slots[slot]}
          tap={(slot) => spending && (() => spendOn(slot))}
        />
        {refusal}
        <dl>
          {IDENTITY.map((part) => (
            <div>
              <dt>{identity[part]}</dt> <dd dir="auto">{list[part]}</dd>
            </div>
          ))}
        </dl>
      </Fold>
      <Holdings sheet={sheet} />
      {writing !== null && spending && (
        <OnDemand load={loadNewEntry}>
          {({ BoughtEntry }) => (
            <BoughtEntry
              desk={desk}
              seat={seat}
              side={side}
              slot={writing}
              onClose={() => setWriting(null)}
            />
          )}
        </OnDemand>
      )}
    </div>
  );
}
