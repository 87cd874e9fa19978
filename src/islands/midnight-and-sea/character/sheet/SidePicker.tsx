import { Token } from "#islands/kit/Token.tsx";
import { SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { capitalize } from "#rules/words.ts";

/** "In Midnight" and "At SEA", to be put inside a `TokenGroup`. */
export const SidePicker = ({ side, onPick }: { side: Side | null; onPick(side: Side): void }) => (
  <>
    {SIDES.map((world) => (
      <Token pressed={world === side} onClick={() => onPick(world)}>
        {capitalize(SETTINGS[world].at)}
      </Token>
    ))}
  </>
);
