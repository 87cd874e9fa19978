import { useState } from "preact/hooks";
import { DrawerFooter } from "#islands/kit/drawer/DrawerFooter.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { range } from "#rules/dice.ts";
import { playerAt, type Game, type Helper } from "#rules/midnight-and-sea/game.ts";
import {
  helperCost,
  helperWarning,
  leastFromSea,
  payersFor,
  possibleHelpers,
  type HelperMove,
} from "#rules/midnight-and-sea/moves/helping.ts";
import { liveSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { nDice } from "#rules/words.ts";
import { EntryList } from "./EntryList.tsx";
import { useSeatAccess, type DeskProps } from "./step-context.ts";
import { StepDrawer, Warning } from "./step-parts.tsx";

type Holds = (seat: number) => boolean;

/** The seats that could be brought in, and that one of this device's seats could pay for. */
export const helpersFor = (game: Game, holds: Holds): number[] =>
  possibleHelpers(game).filter((seat) => payersFor(game, seat).some(holds));

const ROLES: [Helper["role"], string][] = [
  ["asset", "an Asset: more dice"],
  ["liability", "a Liability: a higher stake"],
];

export function HelperDrawer({ desk, onClose }: DeskProps & { onClose(): void }) {
  const { game } = desk;
  const { holds } = useSeatAccess(game);
  const { act, refusal } = useMoves(desk);
  const [wanted, setWanted] = useState<Partial<HelperMove> & { payer?: number }>({});
  const oneOf = (options: number[], one?: number) =>
    options.find((option) => option === one) ?? options[0] ?? 0;

  const seats = helpersFor(game, holds);
  const seat = oneOf(seats, wanted.seat);
  const { sheet, setting } = playerAt(game, seat);
  const payers = payersFor(game, seat).filter(holds);
  const payer = oneOf(payers, wanted.payer);
  const cost = helperCost(game, seat);
  const move: HelperMove = {
    type: "helper",
    seat,
    slot: oneOf(liveSlots(sheet[setting]), wanted.slot),
    role: wanted.role ?? "asset",
    selfPaid: payer === seat,
    fromSea: oneOf([leastFromSea(game, seat, payer), ...range(0, cost)], wanted.fromSea),
  };
  const warning = helperWarning(game, move);
  const option = (pressed: boolean, change: typeof wanted, text: string) => (
    <Token pressed={pressed} onClick={() => setWanted({ ...wanted, ...change })}>
      {text}
    </Token>
  );
  const pool = (side: Side) =>
    `${SETTINGS[side].label} pool, ${nDice(playerAt(game, payer).sheet[side].pool)}`;
  const pools = (fromSea: number) =>
    !fromSea ? pool("midnight") : fromSea === cost ? pool("sea") : "One from each";

  return (
    <StepDrawer title="Bring in a helper" onClose={onClose}>
      <TokenGroup legend="Who enters">
        {seats.map((one) => option(one === seat, { seat: one }, playerAt(game, one).sheet.name))}
      </TokenGroup>
      <EntryList
        desk={desk}
        seat={seat}
        slots={liveSlots(sheet[setting])}
        chosen={move.slot}
        tap={(slot) => () => setWanted({ ...wanted, slot })}
      />
      <TokenGroup legend="They choose to be">
        {ROLES.map(([role, text]) => option(role === move.role, { role }, text))}
      </TokenGroup>
      {payers.length > 1 && (
        <TokenGroup legend="Who pays">
          {payers.map((one) =>
            option(one === payer, { payer: one }, `${playerAt(game, one).name} pays`),
          )}
        </TokenGroup>
      )}
      <TokenGroup legend={`${playerAt(game, payer).name} pays ${nDice(cost)} from`}>
        {range(0, cost).map((fromSea) =>
          option(fromSea === move.fromSea, { fromSea }, pools(fromSea)),
        )}
      </TokenGroup>
      <DrawerFooter
        done={warning ? "Bring them in anyway" : "Bring them in"}
        onDone={() => act(move).ok && onClose()}
      >
        <Warning>{warning}</Warning>
        {refusal}
      </DrawerFooter>
    </StepDrawer>
  );
}
