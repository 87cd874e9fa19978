import { useEffect, useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import { MenuItem, MenuLink, MenuList } from "#islands/kit/MenuList.tsx";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { WorldPanel } from "#islands/kit/WorldPanel.tsx";
import { Board, Dock, DockRow } from "#islands/stage/Board.tsx";
import { StageBar, StageFrame } from "#islands/stage/StageFrame.tsx";
import { otherSide, SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { url } from "#site.ts";
import {
  undone,
  unmarked,
  withMark,
  type Pocket,
} from "#state/midnight-and-sea/character/pocket.ts";
import type { Persisted } from "#state/persisted.ts";
import { PRONOUNS_TO_SAY } from "../sheet/labels.ts";
import { PocketDrawer, type Opened } from "./PocketDrawer.tsx";
import { PocketFace } from "./PocketFace.tsx";
import { useMarks } from "./use-marks.ts";
import styles from "./PocketSheet.module.css";

/** A character's sheet made for a phone, for a player at a paper table. It fills the screen. */
export function PocketSheet({ store, onClose }: { store: Persisted<Pocket>; onClose(): void }) {
  const { value, trouble } = usePersisted(store);
  const pencil = useMarks(store, value.now);
  const [opened, setOpened] = useState<Opened | "menu" | null>(null);
  useEffect(() => document.querySelector<HTMLElement>("[data-part~=stage] h1")?.focus(), []);
  const side = value.setting;
  const { at, bonusFace, list } = SETTINGS[side];
  const close = () => setOpened(null);

  function change(next: (pocket: Pocket) => Pocket, said?: string) {
    store.update(next);
    pencil.say(said);
  }
  function open(what: Opened) {
    pencil.say();
    setOpened(what);
  }
  function rubOut() {
    change(
      (now) => withMark(now, unmarked(now.sent)),
      "The marks are gone. Undo brings them back.",
    );
    close();
  }

  return (
    <StageFrame class={styles.root} world={side} events={pencil.events}>
      <StageBar
        title={`${pencil.sheet.name.trim() || "Unnamed"}, ${at}`}
        subtitle={pencil.sheet[side].who}
      >
        <IconButton
          icon="undo"
          label="Undo"
          repeat
          idle={!value.past.length}
          onClick={() => change(undone, "The last mark is undone.")}
        />
        <IconButton icon="menu" label="Menu" onClick={() => setOpened("menu")} />
      </StageBar>
      <Board label={`Your ${list}`}>
        <WorldPanel world={side}>
          <PocketFace pencil={pencil} side={side} open={open} />
        </WorldPanel>
      </Board>
      <Dock>
        <NotSaving store={store} trouble={trouble} />
        <p class={styles.said} role="status">
          {pencil.said || `Say ${PRONOUNS_TO_SAY[side]}. Each ${bonusFace} rolled earns a die.`}
        </p>
        <DockRow>
          <button type="button" onClick={() => open({ what: "lists" })}>
            The lists
          </button>
          <button
            type="button"
            class="primary"
            onClick={() => change((now) => ({ ...now, setting: otherSide(side) }))}
          >
            Turn the sheet
          </button>
        </DockRow>
      </Dock>
      {opened === "menu" && (
        <Drawer title="Your pocket sheet" onClose={close}>
          <p>Your marks are kept on this device, and the same link brings you back to them.</p>
          <MenuList>
            <MenuItem icon="devices" onClick={onClose}>
              Print, share or play
            </MenuItem>
            <MenuLink icon="book" href={url("midnight-and-sea/reference/")}>
              The rules on one page
            </MenuLink>
            <MenuItem icon="again" onClick={rubOut}>
              Rub out every mark
            </MenuItem>
          </MenuList>
        </Drawer>
      )}
      {opened && opened !== "menu" && (
        <PocketDrawer
          {...{ opened, pencil, side, close }}
          draft={{
            value: value.draft,
            onChange: (draft) => change((now) => ({ ...now, draft })),
          }}
        />
      )}
    </StageFrame>
  );
}
