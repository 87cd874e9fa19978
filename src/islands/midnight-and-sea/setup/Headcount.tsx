import { range } from "../../../rules/dice.ts";
import {
  FEWEST_PLAYERS,
  KITTY_PER_PLAYER,
  MOST_PLAYERS,
} from "../../../rules/midnight-and-sea/tables.ts";
import { resized } from "../../../state/midnight-and-sea/seating.ts";
import { setup } from "../../../state/midnight-and-sea/setup.ts";
import { Heap } from "../../common/kit/Heap.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Scenery } from "../play/Scenery.tsx";
import "./Headcount.css";

/** How many are playing, and the kitty that they make. */
export const Headcount = ({ players }: { players: number }) => (
  <div class="headcount" data-world="midnight" data-theme="dark">
    <Scenery side="midnight" />
    <Tokens legend="How many are playing?">
      {range(FEWEST_PLAYERS, MOST_PLAYERS).map((size) => (
        <Token
          label={`${size} players`}
          pressed={size === players}
          onClick={() => setup.update((now) => resized(now, size))}
        >
          {size}
        </Token>
      ))}
    </Tokens>
    <Heap label="Kitty" count={players * KITTY_PER_PLAYER} most={MOST_PLAYERS * KITTY_PER_PLAYER} />
  </div>
);
