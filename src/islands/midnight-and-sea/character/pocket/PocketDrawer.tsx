import type { ComponentChildren } from "preact";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { Token } from "#islands/kit/Token.tsx";
import { RefusalMessage } from "#islands/stage/controls/RefusalMessage.tsx";
import type { ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { ItemLists } from "../sheet/ItemLists.tsx";
import { EmptySlotActions } from "./EmptySlotActions.tsx";
import { EntryActions } from "./EntryActions.tsx";
import { NewItemForm } from "./NewItemForm.tsx";
import type { SheetMarks } from "./use-marks.ts";

export type Opened =
  | { what: "line"; slot: number }
  | { what: "token"; kind: ItemKind; at: number }
  | { what: "gain"; kind: ItemKind }
  | { what: "lists" };

const TOKENS = {
  assets: { title: "A new Asset", goes: "It is lost with a roll that fails." },
  liabilities: { title: "A new Liability", goes: "It is shed with a roll that succeeds." },
};

interface Props {
  opened: Opened;
  pencil: SheetMarks;
  side: Side;
  draft: Binding<string>;
  close(): void;
}

/** Whatever was tapped on the pocket sheet, and the marks that it can take. */
export function PocketDrawer({ opened, draft, ...shared }: Props) {
  const { pencil, side, close } = shared;
  const { entry } = SETTINGS[side];
  const drawer = (title: string, body: ComponentChildren) => (
    <Drawer title={title} onClose={close}>
      {body}
      {pencil.refusal && <RefusalMessage book="midnight-and-sea" why={pencil.refusal} />}
    </Drawer>
  );

  switch (opened.what) {
    case "line":
      return pencil.sheet[side].slots[opened.slot]
        ? drawer(`This ${entry}`, <EntryActions slot={opened.slot} {...shared} />)
        : drawer(
            `A new ${entry}`,
            <EmptySlotActions slot={opened.slot} draft={draft} {...shared} />,
          );
    case "gain":
      return drawer(TOKENS[opened.kind].title, <NewItemForm kind={opened.kind} {...shared} />);
    case "token": {
      const { kind, at } = opened;
      return drawer(
        pencil.sheet[kind][at]?.item ?? "Gone",
        <>
          <p>{TOKENS[kind].goes}</p>
          <button
            type="button"
            class="primary"
            onClick={() => pencil.act({ type: "lose", kind, at }) && close()}
          >
            Rub it out
          </button>
        </>,
      );
    }
    case "lists":
      return drawer(
        "The lists",
        <>
          <p>As Navigator, tap each item that you use to circle it.</p>
          <ItemLists first={side}>
            {(item) => (
              <Token
                pressed={pencil.circled.includes(item)}
                onClick={() => pencil.act({ type: "circle", item })}
              >
                {item}
              </Token>
            )}
          </ItemLists>
        </>,
      );
  }
}
