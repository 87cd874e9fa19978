import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { mark, type ItemKind, type Mark } from "#rules/midnight-and-sea/sheet/marking.ts";
import { copy } from "#rules/move.ts";
import { rollAdapter } from "#state/midnight-and-sea/practice/adapters.ts";
import { practice } from "#state/midnight-and-sea/practice/store.ts";
import { NewItemForm } from "../../character/pocket/NewItemForm.tsx";

interface Props {
  game: Game;
  kind: ItemKind;
  title: string;
  onClose(): void;
}

/** Pencils an Asset or a Liability onto the practice Voyager's sheet. */
export function AddItemDrawer({ game, kind, title, onClose }: Props) {
  const { sheet, setting } = voyagerOf(game);
  function act(move: Mark): boolean {
    const marked = mark({ sheet, circled: [] }, move);
    if (!marked.ok) return false;
    const next = copy(game);
    voyagerOf(next).sheet = marked.game.sheet;
    practice.update((now) => ({
      ...now,
      table: rollAdapter.tableAfter(next, now.table),
      said: marked.lines,
    }));
    return true;
  }
  return (
    <Drawer title={title} onClose={onClose}>
      <NewItemForm pencil={{ act }} kind={kind} side={setting} close={onClose} />
    </Drawer>
  );
}
