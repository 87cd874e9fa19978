import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Disclosure } from "#islands/kit/fields/Fields.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import type { ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import { addPracticeItem } from "#state/midnight-and-sea/practice/adapters.ts";
import { ItemTokens } from "../../character/sheet/AssetsAndLiabilities.tsx";
import { NewItemForm } from "../../character/sheet/NewItemForm.tsx";

const KINDS = [
  ["assets", "Assets", "Add an Asset"],
  ["liabilities", "Liabilities", "Add a Liability"],
] as const;

/** The Voyager's Assets and Liabilities, and buttons that add some for practice. */
export function PracticeItems({ game }: { game: Game }) {
  const [adding, setAdding] = useState<{ kind: ItemKind; title: string } | null>(null);
  return (
    <Disclosure summary="Assets and Liabilities">
      {KINDS.map(([kind, legend, title]) => (
        <TokenGroup legend={legend}>
          <ItemTokens sheet={voyagerOf(game).sheet} kind={kind} />
          <Token onClick={() => setAdding({ kind, title })}>{title}</Token>
        </TokenGroup>
      ))}
      {adding && (
        <Drawer title={adding.title} onClose={() => setAdding(null)}>
          <NewItemForm
            side={voyagerOf(game).setting}
            onAdd={(held) => {
              addPracticeItem(adding.kind, held);
              setAdding(null);
            }}
          />
        </Drawer>
      )}
    </Disclosure>
  );
}
