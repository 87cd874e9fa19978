import { useState } from "preact/hooks";
import type { Game } from "../../../rules/midnight-and-sea/game.ts";
import { KINDS } from "../../../rules/midnight-and-sea/lists.ts";
import { SETTINGS, SIDES } from "../../../rules/midnight-and-sea/tables.ts";
import { unstruck } from "../../../state/midnight-and-sea/draw.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";

interface Props {
  game: Game;
  legend: string;
  /** Names each item's button, such as "Grant". */
  verb: string;
  bad?: boolean;
  onPick(item: string): void;
}

/** An item for an Asset or a Liability: those of the scene to hand, and the rest one tap away. */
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
          {SIDES.flatMap((side) =>
            KINDS.map((kind) => (
              <Tokens legend={`${kind} ${SETTINGS[side].at}`}>
                {unstruck(side, kind, game.struck).map(token)}
              </Tokens>
            )),
          )}
        </Drawer>
      )}
    </>
  );
}
