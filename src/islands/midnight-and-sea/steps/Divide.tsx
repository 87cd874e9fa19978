import { range } from "../../../rules/dice.ts";
import { playerAt } from "../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import { otherSide, SETTINGS, SIDES, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { nDice } from "../../../rules/words.ts";
import { FORMS } from "../../../state/midnight-and-sea/drafts.ts";
import { formOn } from "../../common/form.ts";
import { Counters } from "../../common/kit/Counters.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { SideName } from "../sheet/SideName.tsx";
import { Ask, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { Outcome, Spoken } from "./Spoken.tsx";
import { useHands, type OnDesk } from "./table.ts";
import "./Divide.css";

export function Divide({ desk }: OnDesk) {
  const { game } = desk;
  const seat = deciderOf(game);
  const { name, setting } = playerAt(game, seat);
  const won = game.situation.shares[0]?.dice ?? 0;
  const form = formOn(desk, FORMS.divide(game, seat));
  const even = setting === "sea" ? Math.ceil(won / 2) : Math.floor(won / 2);
  const toSea = form.oneOf("toSea", [even, ...range(0, won)]);
  const held = { sea: toSea.value, midnight: won - toSea.value };

  /** A tap sends one of a pool's dice across. An empty pool has none to send, and fetches one. */
  function pool(side: Side) {
    const to = held[side] ? otherSide(side) : side;
    return (
      <button
        type="button"
        data-world={side}
        data-repeat
        aria-label={`${SETTINGS[side].label}: ${nDice(held[side])}. Move one to ${SETTINGS[to].name}`}
        onClick={() => toSea.onChange(toSea.value + (to === "sea" ? 1 : -1))}
      >
        <span>
          <SideName side={side} />
        </span>
        <Counters count={held[side]} />
      </button>
    );
  }

  return (
    <>
      <StepBoard desk={desk}>
        <Spoken game={game} />
        <Outcome desk={desk} />
        <div class="divide-ask">
          <Ask desk={desk}>{`${name} wins ${nDice(won)}`}</Ask>
        </div>
      </StepBoard>
      <StepDock desk={desk}>
        {useHands(game).holds(seat) && (
          <>
            <div class="divide" role="group" aria-label="Your winnings" data-spot={SPOT.stake}>
              <p>Tap a die to move it</p>
              {SIDES.map(pool)}
            </div>
            <MoveButton
              desk={desk}
              class="primary"
              form={form.name}
              move={{ type: "divide", toSea: toSea.value }}
            >
              Take them
            </MoveButton>
          </>
        )}
      </StepDock>
    </>
  );
}
