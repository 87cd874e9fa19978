import { useState } from "preact/hooks";
import { voyagerOf, type Game } from "../../../rules/midnight-and-sea/game.ts";
import type { TokenKind } from "../../../rules/midnight-and-sea/marking.ts";
import { More } from "../../common/Fields.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { OnDemand } from "../../common/OnDemand.tsx";
import { Held } from "../sheet/Holdings.tsx";

const loadAdding = () => import("./Adding.tsx");

const KINDS = [
  ["assets", "Assets", "Add an Asset"],
  ["liabilities", "Liabilities", "Add a Liability"],
] as const;

/** The Voyager's Assets and Liabilities, and a pencil to add some for practice. */
export function Belongings({ game }: { game: Game }) {
  const [adding, setAdding] = useState<{ kind: TokenKind; title: string } | null>(null);
  return (
    <More summary="Assets and Liabilities">
      {KINDS.map(([kind, legend, title]) => (
        <Tokens legend={legend}>
          <Held sheet={voyagerOf(game).sheet} kind={kind} />
          <Token onClick={() => setAdding({ kind, title })}>{title}</Token>
        </Tokens>
      ))}
      {adding && (
        <OnDemand load={loadAdding}>
          {({ Adding }) => <Adding game={game} {...adding} onClose={() => setAdding(null)} />}
        </OnDemand>
      )}
    </More>
  );
}
