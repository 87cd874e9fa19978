import { useState } from "preact/hooks";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { ItemLists } from "../../character/sheet/ItemLists.tsx";
import { StepDrawer } from "./step-parts.tsx";

interface Props {
  game: Game;
  legend: string;
  /** Names each item's button, such as "Grant". */
  verb: string;
  bad?: boolean;
  onPick(item: string): void;
}

/** Picks an item for an Asset or a Liability. The situation's items come first; a drawer has the rest. */
export function ItemPicker({ game, legend, verb, bad, onPick }: Props) {
  const [open, setOpen] = useState(false);
  const token = (item: string) => (
    <Token label={`${verb} ${item}`} bad={bad} onClick={() => onPick(item)}>
      {item}
    </Token>
  );
  return (
    <>
      <TokenGroup legend={legend}>
        {game.situation.items.filter((item) => !game.struck?.includes(item)).map(token)}
        <Token onClick={() => setOpen(true)}>Another item…</Token>
      </TokenGroup>
      {open && (
        <StepDrawer title={legend} onClose={() => setOpen(false)}>
          <ItemLists first={voyagerOf(game).setting} struck={game.struck}>
            {token}
          </ItemLists>
        </StepDrawer>
      )}
    </>
  );
}
