import { voyagerOf, type Game } from "../../../rules/midnight-and-sea/game.ts";
import type { Move } from "../../../rules/midnight-and-sea/play.ts";
import { drawItems } from "../../../state/midnight-and-sea/items.ts";
import { practice } from "../../../state/midnight-and-sea/practice.ts";
import type { PracticeDesk } from "../../../state/practice-desk.ts";
import { Tokens } from "../../common/kit/Token.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Board } from "../../common/stage/parts.tsx";
import { Aftermath } from "../steps/Aftermath.tsx";
import { Lines } from "../steps/Lines.tsx";
import { WorldTokens } from "../sheet/WorldTokens.tsx";

/** Between situations. One tap on a line draws a situation and chooses that line for it. */
export function Start({ desk }: { desk: PracticeDesk<Game, Move> }) {
  const { game, events, said } = desk;
  const { setting } = voyagerOf(game);
  const { refuse, refusal } = useActing(desk);
  const rewarded =
    said.length > 0 && events.length > 0 && !events.some(({ type }) => type === "unresolved");

  function choose(slot: number) {
    const played = desk.actAll([
      { type: "frame", items: drawItems(setting), text: "" },
      { type: "choose", slot },
    ]);
    if (!played.ok) refuse(played);
  }
  return (
    <Board label="Choose a line" class="step-board">
      <Aftermath desk={desk} />
      {rewarded && <p dir="auto">{said[0]?.text}</p>}
      <Tokens legend="Where the character is" quiet>
        <WorldTokens side={setting} onPick={(side) => practice.change({ setting: side })} />
      </Tokens>
      {refusal || <p class="step-ask">Tap a line to roll it</p>}
      <Lines desk={desk} seat={game.voyager} tap={(slot) => () => choose(slot)} />
    </Board>
  );
}
