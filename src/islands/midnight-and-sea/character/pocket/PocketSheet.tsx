import { useEffect, useState } from "preact/hooks";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { Icon, IconButton } from "#islands/kit/Icon.tsx";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { WorldPanel } from "#islands/kit/WorldPanel.tsx";
import { Board, Dock, DockRow } from "#islands/stage/Board.tsx";
import { MenuItem } from "#islands/stage/Menu.tsx";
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
import stageStyles from "#islands/stage/Stage.module.css";
import menuStyles from "#islands/stage/Menu.module.css";
import styles from "./PocketSheet.module.css";

/** A character's sheet made for a phone, for a player at a paper table. It fills the screen. */
export function PocketSheet({ store, onClose }: { store: Persisted<Pocket>; onClose(): void }) {
  const { value, trouble } = usePersisted(store);
  const pencil = useMarks(store, value.now);
  const [opened, setOpened] = useState<Opened | "menu" | null>(null);
  const root = useDiceFlight<HTMLDivElement>(pencil.events);
  useEffect(() => root.current?.querySelector("h1")?.focus(), []);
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
    <div
      class={`${stageStyles.root} ${styles.root}`}
      data-part="stage"
      data-full
      data-world={side}
      ref={root}
    >
      <div class={stageStyles.backdrop} />
      <div class={stageStyles.frame} data-part="stage-frame">
        <div class={stageStyles.bar} data-part="stage-bar">
          <div class={stageStyles.heading}>
            <h1 dir="auto" tabIndex={-1}>{`${pencil.sheet.name.trim() || "Unnamed"}, ${at}`}</h1>
            <div dir="auto">{pencil.sheet[side].who}</div>
          </div>
          <IconButton
            icon="undo"
            label="Undo"
            repeat
            idle={!value.past.length}
            onClick={() => change(undone, "The last mark is undone.")}
          />
          <IconButton icon="menu" label="Menu" onClick={() => setOpened("menu")} />
        </div>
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
            <div class={menuStyles.root}>
              <MenuItem icon="devices" onClick={onClose}>
                Print, share or play
              </MenuItem>
              <a class={`${menuStyles.item} button`} href={url("midnight-and-sea/reference/")}>
                <Icon name="book" /> The rules on one page
              </a>
              <MenuItem icon="again" onClick={rubOut}>
                Rub out every mark
              </MenuItem>
            </div>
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
      </div>
    </div>
  );
}
