import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Played, Rule } from "../../rules/move.ts";
import type { Desk, Extras } from "../../state/desk.ts";
import type { GameId } from "../../games.ts";
import { ruleUrl } from "../../site.ts";
import "./Refused.css";

/** On a play screen, `data-rule` links open in a dialog. */
export const RuleLink = ({
  book,
  rule,
  children = "Read the rule",
}: {
  book: GameId;
  rule: Rule;
  children?: ComponentChildren;
}) => (
  <a class="rule-link" href={ruleUrl(book, rule)} data-rule>
    {children}
  </a>
);

export interface Why {
  reason: string;
  rule?: Rule;
}

export const Refused = ({ book, why }: { book: GameId; why: Why }) => (
  <p class="refusal" role="alert">
    <span>{why.reason}</span> {why.rule && <RuleLink book={book} rule={why.rule} />}
  </p>
);

/** Makes moves on a desk, and shows why the last was refused until anything on the desk changes. */
export function useActing<Game, Move>(desk: Desk<Game, Move>) {
  const [last, setLast] = useState<{ why: Why; game: Game; drafts: object } | null>(null);
  const refuse = (why: Why) => setLast({ why, game: desk.game, drafts: desk.drafts });
  return {
    refuse,
    act(move: Move, extras?: Extras): Played<Game> {
      const played = desk.act(move, extras);
      if (!played.ok) refuse(played);
      return played;
    },
    refusal: last?.game === desk.game && last.drafts === desk.drafts && (
      <Refused book={desk.book} why={last.why} />
    ),
  };
}
