import { Token, Tokens } from "../../common/kit/Token.tsx";
import type { OnDesk } from "../desk.ts";
import { blanksOf } from "./blanks.ts";
import { useOpen } from "./panel.ts";

/** What hangs over the evening: dangers held back, and questions with no answer yet. */
export function Threads({ desk: { game } }: OnDesk) {
  const open = useOpen();
  const { heldDangers, threads = [] } = game;
  const blank = blanksOf(game).find(({ answer, ripe }) => ripe && !answer);
  if (!heldDangers.length && !threads.length && !blank) return null;
  return (
    <Tokens legend="Threads">
      {heldDangers.map((text, at) => (
        <Token bad onClick={() => open({ name: "danger", at })}>{`Held back: ${text}`}</Token>
      ))}
      {threads.map((text, at) => (
        <Token onClick={() => open({ name: "thread", at })}>{text}</Token>
      ))}
      {blank && (
        <Token onClick={() => open({ name: "blank", blank: blank.name })}>{blank.asks}</Token>
      )}
    </Tokens>
  );
}
