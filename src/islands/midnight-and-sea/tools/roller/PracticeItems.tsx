import { useState } from "preact/hooks";
import { Disclosure } from "#islands/kit/fields/Fields.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import type { ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import { ItemTokens } from "../../character/sheet/AssetsAndLiabilities.tsx";
import { AddItemDrawer } from "./AddItemDrawer.tsx";

const KINDS = [
  ["assets", "Assets", "Add an Asset"],
  ["liabilities", "Liabilities", "Add a Liability"],
] as const;

/** The Voyager's Assets and Liabilities, and a pencil to add some for practice. */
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
      {adding && <AddItemDrawer game={game} {...adding} onClose={() => setAdding(null)} />}
    </Disclosure>
  );
}
