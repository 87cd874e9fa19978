import type { ComponentChildren } from "preact";
import type { Desk, MoveOptions } from "#state/desk/desk.ts";
import { useMoves } from "./RefusalMessage.tsx";

interface Props<Game, Move> extends MoveOptions {
  desk: Desk<Game, Move>;
  move: NoInfer<Move>;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** A move that is not allowed looks faded but can still be pressed, and then says why. */
export function MoveButton<Game, Move>({
  desk,
  move,
  form,
  prose,
  question,
  label,
  children,
  class: className,
}: Props<Game, Move>) {
  const { act, refusal } = useMoves(desk);
  return (
    <>
      <button
        type="button"
        class={className}
        aria-label={label}
        data-refused={!desk.check(move).ok || undefined}
        onClick={() => act(move, { form, prose, question })}
      >
        {children}
      </button>
      {refusal}
    </>
  );
}
