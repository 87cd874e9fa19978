import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { fieldsOf } from "../../../rules/midnight-and-sea/fields.ts";
import { partOf, playerAt, type Game } from "../../../rules/midnight-and-sea/game.ts";
import { fullKitty, isOver, nearness } from "../../../rules/midnight-and-sea/outlook.ts";
import type { Move } from "../../../rules/midnight-and-sea/play.ts";
import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import { SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import type { StoryDesk } from "../../../state/desk.ts";
import { adoptOlderDrafts } from "../../../state/midnight-and-sea/drafts.ts";
import { MenuItem } from "../../common/stage/Menu.tsx";
import { Exhibited } from "../../common/stage/exhibited.ts";
import { Stage } from "../../common/stage/Stage.tsx";
import { Step } from "../steps/Step.tsx";
import { AtTable } from "../steps/table.ts";
import { SAY } from "../sheet/signs.ts";
import { keepsakeOf } from "./keepsake.tsx";
import { Agreements, EndEarly, SheetDrawer, Writing } from "./drawers.tsx";
import { NEARNESS, Ring } from "./Ring.tsx";
import { Scenery } from "./Scenery.tsx";
import { Surround } from "./Surround.tsx";
import { useWakeLock } from "./wake-lock.ts";
import "./TableStage.css";

interface Props {
  desk: StoryDesk<Game, Move>;
  /** The seats that this device acts for: all by default, and none for a watcher or a big screen. */
  seats?: readonly number[];
  /** The seat whose device this is, and whose sheet it keeps showing. */
  own?: number;
  /** The seats whose own devices are connected. Without it, no seat is marked either way. */
  connected?: readonly number[];
  /** More `MenuItem`s. */
  menu?: ComponentChildren;
}

/** A drawer that is open, or the seat whose sheet is. It belongs to the turn in which it was opened. */
type Opened = { what: "write" | "agree" | "end" | number; turn: number };

export function TableStage({ desk, seats, own, connected, menu }: Props) {
  const { game } = desk;
  const exhibited = useContext(Exhibited);
  const [opened, setOpened] = useState<Opened | null>(null);
  useWakeLock(!exhibited && game.phase !== "ended");
  useEffect(() => adoptOlderDrafts(desk), [desk.drafts]);

  const open = (what: Opened["what"]) => setOpened({ what, turn: game.turn });
  const close = () => setOpened(null);
  const shown = opened?.turn === game.turn ? opened.what : null;
  const over = isOver(game);
  const playing = seats?.length !== 0;
  const { sheet, setting } = playerAt(game, over ? deciderOf(game) : game.voyager);
  const near = nearness(game);
  const left = over ? 0 : (game.kitty + game.situation.stake) / fullKitty(game);

  return (
    <Stage
      desk={desk}
      world={setting}
      title={over ? "Epilogues" : `${sheet.name}, ${SETTINGS[setting].at}`}
      subtitle={over ? undefined : near ? `${partOf(game)} · ${NEARNESS[near]}` : partOf(game)}
      centre={!over && <p class="table-person">{`Say ${SAY[setting]}`}</p>}
      backdrop={<Scenery side={setting} left={left} near={over ? "now" : near} />}
      fieldsOf={fieldsOf}
      keepsakeOf={keepsakeOf}
      menu={
        <>
          {playing && (
            <MenuItem icon="pencil" onClick={() => open("write")}>
              Write in the story
            </MenuItem>
          )}
          {playing && !over && (
            <>
              <MenuItem icon="spark" onClick={() => open("agree")}>
                Optional rules and struck items
              </MenuItem>
              <MenuItem icon="moon" onClick={() => open("end")}>
                End the game early
              </MenuItem>
            </>
          )}
          {menu}
        </>
      }
    >
      <AtTable.Provider
        value={{ seats, own, stage: { Surround, showSheet: open, write: () => open("write") } }}
      >
        <Ring game={game} own={own} connected={connected} onPick={open} />
        <Step desk={desk} />
        {typeof shown === "number" && <SheetDrawer desk={desk} first={shown} onClose={close} />}
        {shown === "write" && <Writing desk={desk} onClose={close} />}
        {shown === "agree" && <Agreements desk={desk} onClose={close} />}
        {shown === "end" && <EndEarly desk={desk} onClose={close} />}
      </AtTable.Provider>
    </Stage>
  );
}
