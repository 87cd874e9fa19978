import { MenuItem, MenuList } from "#islands/kit/MenuList.tsx";
import { progressLeft } from "#rules/six-hours/extra-dice.ts";
import { MIDNIGHT } from "#rules/six-hours/game.ts";
import { rivalMustAct } from "#rules/six-hours/moves/clock.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import type { DeskProps } from "../props.ts";
import { Threads } from "../sheet/Threads.tsx";
import { useOpenPanel } from "./use-panels.ts";

/** What a scene needs about once an hour, and its threads. */
export function MoreMenu({ desk }: DeskProps) {
  const { game } = desk;
  const open = useOpenPanel();
  const midnight = game.hour === MIDNIGHT;
  return (
    <>
      <MenuList>
        <MenuItem icon="flame" onClick={() => open({ name: "rival" })}>
          {rivalMustAct(game) ? "Rival: must act this hour" : "Rival: may act again"}
        </MenuItem>
        <MenuItem icon="spark" onClick={() => open({ name: "lover" })}>
          {game.lover
            ? `Lover: ${namesOf(game).lover.name}, Number ${game.number}`
            : "Lover: not yet met"}
        </MenuItem>
        <MenuItem icon="plus" onClick={() => open({ name: "bank" })}>
          {`Bank a progress die: ${progressLeft(game) || "none"} left`}
        </MenuItem>
        {midnight && (
          <MenuItem icon="spark" onClick={() => open({ name: "spark" })}>
            A spark
          </MenuItem>
        )}
        <MenuItem icon="moon" onClick={() => open({ name: midnight ? "before-gift" : "hour" })}>
          {midnight ? "To the Gift" : "End the hour"}
        </MenuItem>
      </MenuList>
      <Threads desk={desk} />
    </>
  );
}
