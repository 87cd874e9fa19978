import { useState } from "preact/hooks";
import { voyagerOf, type Game } from "../../../rules/midnight-and-sea/game.ts";
import { mark, type Mark, type TokenKind } from "../../../rules/midnight-and-sea/marking.ts";
import { copy } from "../../../rules/move.ts";
import { rollScene } from "../../../state/midnight-and-sea/practice-scenes.ts";
import { practice } from "../../../state/midnight-and-sea/practice.ts";
import { More } from "../../common/Fields.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { NewToken } from "../pocket/NewToken.tsx";

const KINDS = [
  ["assets", "Assets", "Add an Asset"],
  ["liabilities", "Liabilities", "Add a Liability"],
] as const;

/** The Voyager's Assets and Liabilities, and a pencil to add some for practice. */
export function Belongings({ game }: { game: Game }) {
  const { sheet, setting } = voyagerOf(game);
  const [adding, setAdding] = useState<{ kind: TokenKind; title: string } | null>(null);
  const close = () => setAdding(null);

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
    <More summary="Assets and Liabilities">
      {KINDS.map(([kind, legend, title]) => (
        <Tokens legend={legend}>
          {sheet[kind].map(({ item, value }) => (
            <Token bad={kind === "liabilities"}>{`${item} ${value}`}</Token>
          ))}
          <Token onClick={() => setAdding({ kind, title })}>{title}</Token>
        </Tokens>
      ))}
      {adding && (
        <Drawer title={adding.title} onClose={close}>
          <NewToken pencil={{ act }} kind={adding.kind} side={setting} close={close} />
        </Drawer>
      )}
    </More>
  );
}
