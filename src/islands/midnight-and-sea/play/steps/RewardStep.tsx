import { useState } from "preact/hooks";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { navigatorOf, navigatorSeat, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { unburnable } from "#rules/midnight-and-sea/sheet/entries.ts";
import { openSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { ItemPicker } from "../board/ItemPicker.tsx";
import { RolledDice } from "../board/RollResult.tsx";
import { SlotPicker } from "../board/SlotPicker.tsx";
import { useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { DockHint } from "../board/step-parts.tsx";
import { StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";

export function RewardStep({ desk }: DeskProps) {
  const { game } = desk;
  const { assetValue, rolled } = game.situation;
  const [voyager, navigator] = [voyagerOf(game), navigatorOf(game)];
  const { sheet } = navigator;
  const mine = useSeatAccess(game).holds(game.voyager);
  const { act, refusal } = useMoves(desk);
  const [picked, setPicked] = useState<{ side: Side; burned: number } | null>(null);
  const burnedEntries = unburnable(sheet);
  return (
    <>
      <StepBoard desk={desk}>
        {rolled && <RolledDice desk={desk} rolled={rolled} side={voyager.setting} />}
        <StepPrompt desk={desk}>{`${voyager.name}, reward ${navigator.name}`}</StepPrompt>
        {mine && assetValue > 0 && (
          <ItemPicker
            game={game}
            legend={`An Asset worth ${assetValue}`}
            verb="Grant"
            onPick={(item) => act({ type: "grant", item })}
          />
        )}
        {mine && burnedEntries.length > 0 && (
          <TokenGroup legend={`${assetValue ? "Or unburn" : "Unburn"} an entry, one die weaker`}>
            {burnedEntries.map((one) => {
              const name = sheet[one.side].burned[one.burned]?.name;
              return (
                <Token bad label={`Unburn ${name}`} onClick={() => setPicked(one)}>
                  {name}
                </Token>
              );
            })}
          </TokenGroup>
        )}
        {refusal}
        {picked && (
          <SlotPicker
            desk={desk}
            title={`${navigator.name}, on which line?`}
            seat={navigatorSeat(game)}
            side={picked.side}
            slots={openSlots(sheet[picked.side])}
            onPick={(slot) => act({ type: "unburn", ...picked, slot })}
            onClose={() => setPicked(null)}
          />
        )}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && <DockHint>{`Tap a reward for ${sheet.name}`}</DockHint>}
      </StepDock>
    </>
  );
}
