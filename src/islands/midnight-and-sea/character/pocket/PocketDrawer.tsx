import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Token } from "#islands/kit/Token.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import type { ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import type { PocketDesk } from "#state/midnight-and-sea/character/pocket.ts";
import { ItemLists } from "../sheet/ItemLists.tsx";
import { NewItemForm } from "../sheet/NewItemForm.tsx";
import { SlotDrawer } from "./SlotDrawer.tsx";

export type OpenDrawer =
  | { type: "slot"; slot: number }
  | { type: "item"; kind: ItemKind; at: number }
  | { type: "new-item"; kind: ItemKind }
  | { type: "lists" };

const ITEM_TEXT = {
  assets: { title: "A new Asset", removal: "It is lost with a roll that fails." },
  liabilities: { title: "A new Liability", removal: "It is shed with a roll that succeeds." },
};

interface Props {
  drawer: OpenDrawer;
  desk: PocketDesk;
  side: Side;
  onClose(): void;
}

/** The drawer for whatever was tapped on the pocket sheet. */
export function PocketDrawer({ drawer, desk, side, onClose }: Props) {
  const { act, refusal } = useMoves(desk);
  switch (drawer.type) {
    case "slot":
      return <SlotDrawer {...{ desk, side, onClose }} slot={drawer.slot} />;
    case "new-item":
      return (
        <Drawer title={ITEM_TEXT[drawer.kind].title} onClose={onClose}>
          <NewItemForm
            side={side}
            onAdd={(held) => act({ type: "gain", kind: drawer.kind, ...held }).ok && onClose()}
          />
          {refusal}
        </Drawer>
      );
    case "item": {
      const { kind, at } = drawer;
      return (
        <Drawer title={desk.game.sheet[kind][at]?.item ?? "Gone"} onClose={onClose}>
          <p>{ITEM_TEXT[kind].removal}</p>
          <button
            type="button"
            class="primary"
            onClick={() => act({ type: "lose", kind, at }).ok && onClose()}
          >
            Rub it out
          </button>
          {refusal}
        </Drawer>
      );
    }
    case "lists":
      return (
        <Drawer title="The lists" onClose={onClose}>
          <p>As Navigator, tap each item that you use to circle it.</p>
          <ItemLists first={side}>
            {(item) => (
              <Token
                pressed={desk.game.circled.includes(item)}
                onClick={() => act({ type: "circle", item })}
              >
                {item}
              </Token>
            )}
          </ItemLists>
        </Drawer>
      );
  }
}
