import { SETTINGS, SIDES, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { capital } from "../../../rules/words.ts";
import { Token } from "../../common/kit/Token.tsx";

/** "In Midnight" and "At SEA", to be put inside `Tokens`. */
export const WorldTokens = ({ side, onPick }: { side: Side | null; onPick(side: Side): void }) => (
  <>
    {SIDES.map((world) => (
      <Token pressed={world === side} onClick={() => onPick(world)}>
        {capital(SETTINGS[world].at)}
      </Token>
    ))}
  </>
);
