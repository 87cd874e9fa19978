import { useLayoutEffect, useState } from "preact/hooks";
import { playerAt } from "../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import type { Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { otherSide, SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { IDENTITY } from "../../../state/midnight-and-sea/blanks.ts";
import { FORMS } from "../../../state/midnight-and-sea/drafts.ts";
import { Counters } from "../../common/kit/Counters.tsx";
import { Fold } from "../../common/kit/Fold.tsx";
import { Icon } from "../../common/kit/Icon.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Lines } from "./Lines.tsx";
import { NewEntry } from "./NewEntry.tsx";
import { ICON, useHands, type OnDesk } from "./table.ts";
import "./SeatSheet.css";

export const Holdings = ({ sheet }: { sheet: Sheet }) =>
  sheet.assets.length + sheet.liabilities.length ? (
    <Tokens legend="Assets and Liabilities" quiet>
      {sheet.assets.map(({ item, value }) => (
        <Token>{`${item} +${value}`}</Token>
      ))}
      {sheet.liabilities.map(({ item, value }) => (
        <Token bad>{`${item}, stake +${value}`}</Token>
      ))}
    </Tokens>
  ) : null;

/** One seat's sheet, which turns between its worlds. Between situations its lines take pool dice. */
export function SeatSheet({ desk, seat }: OnDesk & { seat: number }) {
  const { game } = desk;
  const { sheet, setting } = playerAt(game, seat);
  const [side, turnTo] = useState(setting);
  useLayoutEffect(() => turnTo(setting), [setting]);
  const [writing, setWriting] = useState<number | null>(null);
  const { act, refusal } = useActing(desk);
  const list = sheet[side];
  const { identity, label, entry } = SETTINGS[side];
  const spending = useHands(game).holds(seat) && game.phase === "frame" && list.pool > 0;
  const spendOn = (slot: number) =>
    list.slots[slot] ? act({ type: "raise", seat, side, slot }) : setWriting(slot);

  return (
    <div class="seat-sheet">
      <Fold world={side}>
        <div class="seat-sheet-pool">
          <span>
            <Icon name={ICON[side]} /> <span>{`${label} pool`}</span>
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
        <Drawer title={`A new ${entry}`} onClose={() => setWriting(null)}>
          <NewEntry
            desk={desk}
            form={FORMS.buy(game, seat)}
            seat={seat}
            side={side}
            slot={writing}
            pools={[side]}
            move={({ name, dice }) => ({ type: "buy", seat, side, slot: writing, name, dice })}
            onDone={() => setWriting(null)}
          />
        </Drawer>
      )}
    </div>
  );
}
