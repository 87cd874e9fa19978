import { useState } from "preact/hooks";
import { voyagerOf, type Game } from "../../../rules/midnight-and-sea/game.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Lists } from "../sheet/Lists.tsx";

interface Props {
  game: Game;
  legend: string;
  /** Names each item's button, such as "Grant". */
  verb: string;
  bad?: boolean;
  onPick(item: string): void;
}

/** An item for an Asset or a Liability: those of the situation to hand, and the rest one tap away. */
export function Items({ game, legend, verb, bad, onPick }: Props) {
  const [open, setOpen] = useState(false);
  const token = (item: string) => (
    <Token label={`${verb} ${item}`} bad={bad} onClick={() => onPick(item)}>
      {item}
    </Token>
  );
  return (
    <>
      <Tokens legend={legend}>
        {game.situation.items.filter((item) => !game.struck?.includes(item)).map(token)}
        <Token onClick={() => setOpen(true)}>Another item…</Token>
      </Tokens>
      {open && (
        <Drawer title={legend} onClose={() => setOpen(false)}>
          <Lists first={voyagerOf(game).setting} struck={game.struck}>
            {token}
          </Lists>
        </Drawer>
      )}
    </>
  );
}
