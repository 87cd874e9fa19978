import type { Mark } from "../../../rules/midnight-and-sea/marking.ts";
import { openSlots } from "../../../rules/midnight-and-sea/sheet.ts";
import { otherSide, SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { More } from "../../common/Fields.tsx";
import { Icon } from "../../common/kit/Icon.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { DockRow } from "../../common/stage/parts.tsx";
import { ListLine } from "../sheet/ListLine.tsx";
import type { Pencil } from "./pencil.ts";

interface Props {
  pencil: Pencil;
  side: Side;
  slot: number;
  close(): void;
}

/** What can become of a live entry. */
export function LiveLine({ pencil, side, slot, close }: Props) {
  const { sheet } = pencil;
  const finish = (move: Mark) => pencil.act(move) && close();
  const raise = (pool: Side): Mark => ({ type: "raise", side, slot, pool });
  const convertsTo = side === "midnight" ? openSlots(sheet.sea) : [];
  return (
    <>
      <ListLine {...{ sheet, side, slot }} spot={undefined} />
      <button type="button" class="primary" onClick={() => finish({ type: "burn", side, slot })}>
        <Icon name="flame" /> Burn it
      </button>
      <DockRow>
        <button
          type="button"
          data-repeat
          data-refused={!pencil.allows(raise(side)) || undefined}
          onClick={() => pencil.act(raise(side))}
        >
          Add a die from the pool
        </button>
        <button type="button" onClick={() => finish({ type: "lower", side, slot })}>
          Lose a die
        </button>
      </DockRow>
      <More summary="More">
        <button type="button" data-repeat onClick={() => pencil.act(raise(otherSide(side)))}>
          {`A related entry: add a die from the ${SETTINGS[otherSide(side)].label} pool`}
        </button>
        {convertsTo.length > 0 && (
          <Tokens legend="Turn it into an Action">
            {convertsTo.map((to) => (
              <Token onClick={() => finish({ type: "convert", from: slot, to })}>
                {SETTINGS.sea.choices[to]}
              </Token>
            ))}
          </Tokens>
        )}
      </More>
    </>
  );
}
