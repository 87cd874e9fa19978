import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { useOpenPanel } from "../panels/use-panels.ts";
import type { DeskProps } from "../props.ts";
import { discoveriesOf } from "./discoveries.ts";

/** What hangs over the evening: dangers held back, and questions with no answer yet. */
export function Threads({ desk: { game } }: DeskProps) {
  const open = useOpenPanel();
  const { heldDangers, threads = [] } = game;
  const blank = discoveriesOf(game).find(({ answer, ripe }) => ripe && !answer);
  if (!heldDangers.length && !threads.length && !blank) return null;
  return (
    <TokenGroup legend="Threads">
      {heldDangers.map((text, at) => (
        <Token bad onClick={() => open({ name: "danger", at })}>{`Held back: ${text}`}</Token>
      ))}
      {threads.map((text, at) => (
        <Token onClick={() => open({ name: "thread", at })}>{text}</Token>
      ))}
      {blank && (
        <Token onClick={() => open({ name: "blank", blank: blank.name })}>{blank.asks}</Token>
      )}
    </TokenGroup>
  );
}
