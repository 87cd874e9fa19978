import { useEffect, useMemo, useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { TypedWordsContext } from "#islands/kit/fields/TypedWords.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import { MenuItem, MenuLink, MenuList } from "#islands/kit/MenuList.tsx";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { Dock, DockRow } from "#islands/stage/Board.tsx";
import { StageBar, StageFrame } from "#islands/stage/StageFrame.tsx";
import type { Mark } from "#rules/midnight-and-sea/sheet/marking.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import type { Happening } from "#rules/move.ts";
import { url } from "#site.ts";
import {
  pocketDesk,
  undone,
  withLink,
  withoutMarks,
  type Pocket,
} from "#state/midnight-and-sea/character/pocket.ts";
import type { Persisted } from "#state/persisted.ts";
import { PRONOUNS_TO_SAY } from "../sheet/labels.ts";
import { PocketBoard } from "./PocketBoard.tsx";
import { PocketDrawer, type OpenDrawer } from "./PocketDrawer.tsx";
import styles from "./PocketSheet.module.css";

/** What the last change did, for the animation and the status line. */
interface LastChange {
  mark?: Mark;
  status?: string;
  events: Happening[];
}

interface Props {
  store: Persisted<Pocket>;
  /** The sheet in the page's link. */
  linked: Sheet;
  onClose(): void;
}

/** A character's sheet made for a phone, for a player at a paper table. It fills the screen. */
export function PocketSheet({ store, linked, onClose }: Props) {
  const { value, storageFailure } = usePersisted(store);
  const pocket = useMemo(() => withLink(value, linked), [value, linked]);
  const [last, setLast] = useState<LastChange>({ events: [] });
  const [drawer, setDrawer] = useState<OpenDrawer | "menu" | null>(null);
  useEffect(() => document.querySelector<HTMLElement>("[data-part~=stage] h1")?.focus(), []);

  const update = (change: (latest: Pocket) => Pocket) =>
    store.update((stored) => {
      const latest = withLink(stored, linked);
      const next = change(latest);
      return next === latest ? stored : next;
    });
  const desk = pocketDesk(pocket, update, last.events, ({ lines, events }, [mark]) =>
    setLast({ mark, events, status: lines.map(({ text }) => text).join(" ") }),
  );
  const { sheet } = desk.game;
  const side = pocket.setting;
  const { at, bonusFace } = SETTINGS[side];
  const close = () => setDrawer(null);

  function change(next: (latest: Pocket) => Pocket, status?: string) {
    update(next);
    setLast({ events: [], status });
  }
  function open(wanted: OpenDrawer) {
    setLast({ events: [] });
    setDrawer(wanted);
  }
  function removeMarks() {
    change(withoutMarks, "The marks are gone. Undo brings them back.");
    close();
  }

  return (
    <StageFrame class={styles.root} world={side} events={desk.events}>
      <StageBar title={`${sheet.name.trim() || "Unnamed"}, ${at}`} subtitle={sheet[side].who}>
        <IconButton
          icon="undo"
          label="Undo"
          repeat
          idle={!pocket.past.length}
          onClick={() => change(undone, "The last mark is undone.")}
        />
        <IconButton icon="menu" label="Menu" onClick={() => setDrawer("menu")} />
      </StageBar>
      <PocketBoard desk={desk} side={side} lastMark={last.mark} open={open}>
        <p class={styles.status} role="status">
          {last.status || `Say ${PRONOUNS_TO_SAY[side]}. Each ${bonusFace} rolled earns a die.`}
        </p>
      </PocketBoard>
      <Dock>
        <NotSaving store={store} storageFailure={storageFailure} />
        <DockRow>
          <button type="button" onClick={() => open({ type: "lists" })}>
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
      {drawer === "menu" && (
        <Drawer title="Your pocket sheet" onClose={close}>
          <p>Your marks are kept on this device, and the same link brings you back to them.</p>
          <MenuList>
            <MenuItem icon="devices" onClick={onClose}>
              Print, share or play
            </MenuItem>
            <MenuLink icon="book" href={url("midnight-and-sea/reference/")}>
              The rules on one page
            </MenuLink>
            <MenuItem icon="again" onClick={removeMarks}>
              Rub out every mark
            </MenuItem>
          </MenuList>
        </Drawer>
      )}
      <TypedWordsContext.Provider value={desk}>
        {drawer && drawer !== "menu" && (
          <PocketDrawer {...{ drawer, desk, side }} onClose={close} />
        )}
      </TypedWordsContext.Provider>
    </StageFrame>
  );
}
