import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { range } from "#rules/dice.ts";
import { playerAt, type Game, type Helper } from "#rules/midnight-and-sea/game.ts";
import { audienceOf } from "#rules/midnight-and-sea/moves/end-of-turn.ts";
import {
  helperCost,
  helperWarning,
  type HelperMove,
} from "#rules/midnight-and-sea/moves/helping.ts";
import { liveSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { nDice } from "#rules/words.ts";
import { EntryList } from "./EntryList.tsx";
import { useSeatAccess, type DeskProps } from "./step-context.ts";
import stepBoardStyles from "./StepBoard.module.css";

type Holds = (seat: number) => boolean;

/** Which of this device's seats could pay for a helper: the Voyager, or the helper themselves. */
const payersFor = (game: Game, seat: number, holds: Holds): number[] =>
  [game.voyager, ...audienceOf(game).filter((other) => other === seat)].filter(holds);

/** The characters whom this device could bring in. */
export const helpersFor = (game: Game, holds: Holds): number[] =>
  range(0, game.players.length - 1).filter(
    (seat) =>
      seat !== game.voyager &&
      !game.situation.helpers.some((helper) => helper.seat === seat) &&
      payersFor(game, seat, holds).length,
  );

const ROLES: [Helper["role"], string][] = [
  ["asset", "an Asset: more dice"],
  ["liability", "a Liability: a higher stake"],
];

export function HelperDrawer({ desk, onClose }: DeskProps & { onClose(): void }) {
  const { game } = desk;
  const { holds } = useSeatAccess(game);
  const { act, refusal } = useMoves(desk);
  const [wanted, want] = useState<Partial<HelperMove> & { payer?: number }>({});
  const among = (options: number[], one?: number) =>
    options.find((option) => option === one) ?? options[0] ?? 0;

  const seats = helpersFor(game, holds);
  const seat = among(seats, wanted.seat);
  const { sheet, setting } = playerAt(game, seat);
  const payers = payersFor(game, seat, holds);
  const payer = among(payers, wanted.payer);
  const cost = helperCost(game, seat);
  const shortfall = Math.max(0, cost - playerAt(game, payer).sheet.midnight.pool);
  const move: HelperMove = {
    type: "helper",
    seat,
    slot: among(liveSlots(sheet[setting]), wanted.slot),
    role: wanted.role ?? "asset",
    selfPaid: payer === seat,
    fromSea: among([shortfall, ...range(0, cost)], wanted.fromSea),
  };
  const warning = helperWarning(game, move);
  const option = (pressed: boolean, change: typeof wanted, text: string) => (
    <Token pressed={pressed} onClick={() => want({ ...wanted, ...change })}>
      {text}
    </Token>
  );
  const pools = (fromSea: number) =>
    !fromSea ? "Midnight pool" : fromSea === cost ? "SEA pool" : "One from each";

  return (
    <Drawer title="Bring in a helper" onClose={onClose}>
      <TokenGroup legend="Who enters">
        {seats.map((one) => option(one === seat, { seat: one }, playerAt(game, one).sheet.name))}
      </TokenGroup>
      <EntryList
        desk={desk}
        seat={seat}
        slots={liveSlots(sheet[setting])}
        chosen={move.slot}
        tap={(slot) => () => want({ ...wanted, slot })}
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
      <p class={stepBoardStyles.warning} role="status">
        {warning}
      </p>
      {refusal}
      <button type="button" class="primary" onClick={() => act(move).ok && onClose()}>
        {warning ? "Bring them in anyway" : "Bring them in"}
      </button>
    </Drawer>
  );
}
