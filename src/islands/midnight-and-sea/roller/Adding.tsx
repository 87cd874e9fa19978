import { voyagerOf, type Game } from "../../../rules/midnight-and-sea/game.ts";
import { mark, type Mark, type TokenKind } from "../../../rules/midnight-and-sea/marking.ts";
import { copy } from "../../../rules/move.ts";
import { rollScene } from "../../../state/midnight-and-sea/practice-scenes.ts";
import { practice } from "../../../state/midnight-and-sea/practice.ts";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { NewToken } from "../pocket/NewToken.tsx";

interface Props {
  game: Game;
  kind: TokenKind;
  title: string;
  onClose(): void;
}

/** Pencils an Asset or a Liability onto the practice Voyager's sheet. */
export function Adding({ game, kind, title, onClose }: Props) {
  const { sheet, setting } = voyagerOf(game);
  function act(move: Mark): boolean {
    const marked = mark({ sheet, circled: [] }, move);
    if (!marked.ok) return false;
    const next = copy(game);
    voyagerOf(next).sheet = marked.game.sheet;
    practice.update((now) => ({
      ...now,
      table: rollScene.tableAfter(next, now.table),
      said: marked.lines,
    }));
    return true;
  }
  return (
    <Drawer title={title} onClose={onClose}>
      <NewToken pencil={{ act }} kind={kind} side={setting} close={onClose} />
    </Drawer>
  );
}
