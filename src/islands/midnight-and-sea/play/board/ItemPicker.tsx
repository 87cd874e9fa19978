import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { ItemLists } from "../../character/sheet/ItemLists.tsx";

interface Props {
  game: Game;
  legend: string;
  /** Names each item's button, such as "Grant". */
  verb: string;
  bad?: boolean;
  onPick(item: string): void;
}

/** An item for an Asset or a Liability: those of the situation to hand, and the rest one tap away. */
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
        <Drawer title={legend} onClose={() => setOpen(false)}>
          <ItemLists first={voyagerOf(game).setting} struck={game.struck}>
            {token}
          </ItemLists>
        </Drawer>
      )}
    </>
  );
}
