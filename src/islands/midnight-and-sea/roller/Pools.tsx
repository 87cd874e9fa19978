import { voyagerOf, type Game } from "../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import { SIDES } from "../../../rules/midnight-and-sea/tables.ts";
import { Counters } from "../../common/kit/Counters.tsx";
import { SideName } from "../sheet/SideName.tsx";

/** The Voyager's two pools, where bonus dice and winnings land. */
export const Pools = ({ game }: { game: Game }) => (
  <div class="sea-roller-pools">
    {SIDES.map((side) => {
      const { pool } = voyagerOf(game).sheet[side];
      return (
        <p data-world={side} data-theme="dark">
          <span>
            <SideName side={side} suffix={` pool ${pool}`} />
          </span>
          <Counters count={pool} most={9} spot={SPOT.pool(game.voyager, side)} />
        </p>
      );
    })}
  </div>
);
