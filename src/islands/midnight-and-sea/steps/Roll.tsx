import { useState } from "preact/hooks";
import { termsOf, type Brought } from "../../../rules/midnight-and-sea/attempt.ts";
import { chanceToResolve } from "../../../rules/midnight-and-sea/chance.ts";
import { attemptOf, playerAt, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import { offeredOf } from "../../../rules/midnight-and-sea/situation.ts";
import { percent } from "../../../rules/words.ts";
import { FORMS } from "../../../state/midnight-and-sea/drafts.ts";
import { Counters } from "../../common/kit/Counters.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Odds } from "../../common/Odds.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Throw } from "../../common/Throw.tsx";
import { worthOf } from "../sheet/signs.ts";
import { helpersFor, Helping } from "./Helping.tsx";
import { Ask, Situation, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { Spoken } from "./Spoken.tsx";
import { useHands, type OnDesk } from "./table.ts";
import "./Roll.css";

/** The Voyager's Assets and Liabilities, each to be tapped by whoever may bring it in. */
function Bringing({ desk }: OnDesk) {
  const { game } = desk;
  const { sheet } = voyagerOf(game);
  const { holds, may } = useHands(game);
  const { act, refusal } = useActing(desk);
  const [helping, setHelping] = useState(false);
  const canHelp = game.switches.helping && helpersFor(game, holds).length > 0;

  const tokens = (kind: keyof Brought) =>
    sheet[kind].map((token, at) => {
      const on = !!token.brought || offeredOf(game)[kind].includes(at);
      const move = { type: "bring", kind, at, brought: !on } as const;
      return (
        <Token
          pressed={on}
          bad={kind === "liabilities"}
          onClick={may(move) ? () => act(move) : undefined}
        >
          {worthOf(kind, token)}
        </Token>
      );
    });
  const shown = [
    ...tokens("assets"),
    ...tokens("liabilities"),
    ...game.situation.helpers.map(({ seat, role, value }) => (
      <Token pressed bad={role === "liability"}>
        {`${playerAt(game, seat).sheet.name}${role === "asset" ? "" : ", stake"} +${value}`}
      </Token>
    )),
  ];
  return (
    <>
      {(shown.length > 0 || canHelp) && (
        <Tokens legend="Assets, Liabilities and helpers" quiet>
          {shown}
          {canHelp && <Token onClick={() => setHelping(true)}>Bring in a helper…</Token>}
        </Tokens>
      )}
      {refusal}
      {helping && <Helping desk={desk} onClose={() => setHelping(false)} />}
    </>
  );
}

export function Roll({ desk }: OnDesk) {
  const { game } = desk;
  const brought = offeredOf(game);
  const { dice, stake } = termsOf(attemptOf(game), brought);
  const chance = chanceToResolve(dice, stake);
  const mine = useHands(game).holds(game.voyager);
  return (
    <>
      <StepBoard desk={desk}>
        <Situation scene={game.situation} />
        <Spoken game={game} />
        <div class="roll-terms">
          <Counters label="To roll" count={dice} gained={dice} most={6} />
          <i>against</i>
          <Counters label="The stake" count={stake} spot={SPOT.stake} />
        </div>
        <Ask desk={desk}>{`${voyagerOf(game).name}, roll higher than ${stake}`}</Ask>
        <Odds>{`${percent(chance, 1)} to resolve, ${percent(1 - chance, 1)} to burn`}</Odds>
        <Bringing desk={desk} />
      </StepBoard>
      <StepDock desk={desk}>
        {mine && (
          <Throw
            desk={desk}
            form={FORMS.attempt(game)}
            count={dice}
            move={(faces) => ({ type: "roll", faces, ...brought })}
          />
        )}
      </StepDock>
    </>
  );
}
