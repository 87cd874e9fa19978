import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import { SideName } from "../../character/sheet/SideName.tsx";
import rollerBoardStyles from "./RollerBoard.module.css";

/** The Voyager's two pools, where bonus dice and winnings land. */
export const VoyagerPools = ({ game }: { game: Game }) => (
  <div class={rollerBoardStyles.pools}>
    {SIDES.map((side) => {
      const { pool } = voyagerOf(game).sheet[side];
      return (
        <p data-world={side} data-theme="dark">
          <span>
            <SideName side={side} suffix={` pool ${pool}`} />
          </span>
          <DiceCount count={pool} most={9} spot={SPOT.pool(game.voyager, side)} />
        </p>
      );
    })}
  </div>
);
