import { progressLeft } from "../../../rules/six-hours/extra-dice.ts";
import { partOf } from "../../../rules/six-hours/game.ts";
import { giftBuys, OUTCOMES } from "../../../rules/six-hours/gift.ts";
import { Dice } from "../../common/Die.tsx";
import { Clock } from "../Clock.tsx";
import type { OnDesk } from "./desk.ts";

export function Status({ desk: { game } }: OnDesk) {
  const { outcomes, stopsRival } = giftBuys(game.reserve, game.rivalReserve, game.switches);
  const facts = {
    Reserve: <Dice faces={game.reserve} sorted />,
    Rival: <Dice faces={game.rivalReserve} sorted rival />,
    Invocations: game.invocations.filter(({ used }) => !used).length,
    Progress: progressLeft(game),
    Number: game.number,
    "Gift now": `${outcomes} of ${OUTCOMES.length}, ${stopsRival ? "Rival beatable" : "Rival wins"}`,
  };
  return (
    <section class="status evening" aria-label="The evening so far">
      <p>
        <Clock hour={game.hour} />
        {partOf(game)}
      </p>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
