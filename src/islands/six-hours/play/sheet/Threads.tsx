import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { heldDangerText } from "#state/six-hours/story/rolls.ts";
import { useOpenPanel } from "../panels/use-panels.ts";
import type { DeskProps } from "../props.ts";
import { discoveriesOf } from "./discoveries.ts";

/** The dangers held back, the open questions, and the next thing to discover. */
export function Threads({ desk: { game } }: DeskProps) {
  const open = useOpenPanel();
  const { heldDangers, threads = [] } = game;
  const discovery = discoveriesOf(game).find(({ answer, relevant }) => relevant && !answer);
  if (!heldDangers.length && !threads.length && !discovery) return null;
  return (
    <TokenGroup legend="Threads">
      {heldDangers.map((text) => (
        <Token
          bad
          onClick={() => open({ name: "danger", text })}
        >{`Held back: ${heldDangerText(text)}`}</Token>
      ))}
      {threads.map((text) => (
        <Token onClick={() => open({ name: "thread", text })}>{text}</Token>
      ))}
      {discovery && (
        <Token onClick={() => open({ name: "discovery", id: discovery.id })}>
          {discovery.asks}
        </Token>
      )}
    </TokenGroup>
  );
}
