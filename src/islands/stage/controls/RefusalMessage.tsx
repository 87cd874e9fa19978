import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameId } from "#games.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import type { Played, Rule } from "#rules/move.ts";
import { ruleUrl } from "#site.ts";
import type { Desk, MoveOptions } from "#state/desk/desk.ts";
import styles from "./RefusalMessage.module.css";

/** On a play screen, `data-rule` links open in a dialog. */
export const RuleLink = ({
  gameId,
  rule,
  children = "Read the rule",
}: {
  gameId: GameId;
  rule: Rule;
  children?: ComponentChildren;
}) => (
  <a class={styles.root} data-part="rule-link" href={ruleUrl(gameId, rule)} data-rule>
    {children}
  </a>
);

/** The same link as an icon, for a dock's row. */
export const RuleButton = ({ gameId, rule }: { gameId: GameId; rule: Rule }) => (
  <a
    class="button icon-button"
    href={ruleUrl(gameId, rule)}
    aria-label="Read the rule"
    title="Read the rule"
    data-rule
  >
    <Icon name="book" />
  </a>
);

export interface RefusalReason {
  reason: string;
  rule?: Rule;
}

export const RefusalMessage = ({ gameId, why }: { gameId: GameId; why: RefusalReason }) => (
  <p class="refusal" role="alert">
    <span>{why.reason}</span> {why.rule && <RuleLink gameId={gameId} rule={why.rule} />}
  </p>
);

/** Makes moves on a desk, and shows why the last was refused until anything on the desk changes. */
export function useMoves<Game, Move>(desk: Desk<Game, Move>) {
  const [last, setLast] = useState<{ why: RefusalReason; game: Game; drafts: object } | null>(null);
  const refuse = (why: RefusalReason) => setLast({ why, game: desk.game, drafts: desk.drafts });
  return {
    refuse,
    act(move: Move, extras?: MoveOptions): Played<Game> {
      const played = desk.act(move, extras);
      if (!played.ok) refuse(played);
      return played;
    },
    refusal: last?.game === desk.game && last.drafts === desk.drafts && (
      <RefusalMessage gameId={desk.gameId} why={last.why} />
    ),
  };
}
