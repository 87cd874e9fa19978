import { TokenGroup } from "#islands/kit/Token.tsx";
import { Board } from "#islands/stage/Board.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { drawItems } from "#state/midnight-and-sea/items.ts";
import { practice } from "#state/midnight-and-sea/practice/store.ts";
import type { PracticeDesk } from "#state/practice/practice-desk.ts";
import { SidePicker } from "../../character/sheet/SidePicker.tsx";
import { EntryList } from "../../play/board/EntryList.tsx";
import { LastMoveBanner } from "../../play/board/LastMoveBanner.tsx";
import stepBoardStyles from "../../play/board/StepBoard.module.css";

/** Between situations. One tap on a line draws a situation and chooses that line for it. */
export function PickEntry({ desk }: { desk: PracticeDesk<Game, Move> }) {
  const { game, events, said } = desk;
  const { setting } = voyagerOf(game);
  const { refuse, refusal } = useMoves(desk);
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
    <Board label="Choose a line" class={stepBoardStyles.root} part="step-board">
      <LastMoveBanner desk={desk} />
      {rewarded && <p dir="auto">{said[0]?.text}</p>}
      <TokenGroup legend="Where the character is" quiet>
        <SidePicker side={setting} onPick={(side) => practice.change({ setting: side })} />
      </TokenGroup>
      {refusal || (
        <p class={stepBoardStyles.ask} data-part="step-prompt">
          Tap a line to roll it
        </p>
      )}
      <EntryList desk={desk} seat={game.voyager} tap={(slot) => () => choose(slot)} />
    </Board>
  );
}
