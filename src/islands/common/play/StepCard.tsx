import type { ComponentChildren } from "preact";
import type { Rule } from "../../../rules/move.ts";
import type { GameId } from "../../../games.ts";
import { RuleLink } from "../Refused.tsx";

interface Props {
  book: GameId;
  rule: Rule;
  title: ComponentChildren;
  asks: ComponentChildren;
  children: ComponentChildren;
}

/** The one thing to do next. */
export const StepCard = ({ book, rule, title, asks, children }: Props) => (
  <section class="step stack">
    <header>
      <h2 tabIndex={-1} data-step>
        {title}
      </h2>
      <p>
        {asks} <RuleLink book={book} rule={rule} />
      </p>
    </header>
    {children}
  </section>
);
