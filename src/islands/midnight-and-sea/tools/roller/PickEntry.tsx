import { TokenGroup } from "#islands/kit/Token.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import type { Happening } from "#rules/move.ts";
import { drawItems } from "#state/midnight-and-sea/items.ts";
import { practice } from "#state/midnight-and-sea/practice/store.ts";
import type { PracticeDesk } from "#state/practice/practice-desk.ts";
import { SidePicker } from "../../character/sheet/SidePicker.tsx";
import { EntryList } from "../../play/board/EntryList.tsx";
import { LastMoveBanner } from "./LastMoveBanner.tsx";
import { Prompt } from "../../play/board/step-parts.tsx";
import { StepBoard } from "../../play/board/StepBoard.tsx";

/** Between situations. One tap on a slot draws a situation and chooses that slot for it. */
export function PickEntry({ desk }: { desk: PracticeDesk<Game, Move> }) {
  const { game, events, said } = desk;
  const { setting } = voyagerOf(game);
  const { refuse, refusal } = useMoves(desk);
  const happened = (type: Happening["type"]) => events.some((event) => event.type === type);
  const rewarded = said.length > 0 && happened("handover") && !happened("unresolved");

  function choose(slot: number) {
    const played = desk.actAll([
      { type: "frame", items: drawItems(setting), text: "" },
      { type: "choose", slot },
    ]);
    if (!played.ok) refuse(played);
  }
  return (
    <StepBoard desk={desk} label="Choose an entry">
      <LastMoveBanner desk={desk} />
      {rewarded && <p dir="auto">{said.map(({ text }) => text).join(" ")}</p>}
      <TokenGroup legend="Where the character is" quiet>
        <SidePicker side={setting} onPick={(side) => practice.change({ setting: side })} />
      </TokenGroup>
      {refusal || <Prompt>Tap an entry to roll it</Prompt>}
      <EntryList desk={desk} seat={game.voyager} tap={(slot) => () => choose(slot)} />
    </StepBoard>
  );
}
