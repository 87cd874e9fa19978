import { createContext, type ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { World } from "#games.ts";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import { StoryView, type IllustratedCover } from "#islands/story/StoryView.tsx";
import type { Correction, Fields } from "#rules/corrections.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { Announcer } from "./Announcer.tsx";
import { Corrections } from "./Corrections.tsx";
import { IsEmbedded } from "./embedded.ts";
import { Menu } from "./Menu.tsx";
import { UndoButtons } from "./UndoButtons.tsx";
import { useFillViewport } from "./use-fill-viewport.ts";
import "./fonts.css";
import boardStyles from "./Board.module.css";
import styles from "./Stage.module.css";

type View = "menu" | "story" | "corrections" | null;

/** Lets anything on a stage open its story or its corrections. */
export const OpenView = createContext<(view: View) => void>(() => undefined);
/** What a page adds to any game's stage: lines of the menu, buttons in the bar, and drawers. */
export const StageExtras = createContext<
  Partial<Record<"menu" | "bar" | "drawers", ComponentChildren>>
>({});

interface Props<Game, Move> {
  desk: StoryDesk<Game, Move | Correction>;
  world: World;
  title: string;
  /** In the bar: a picture before the title, a line under it, and something for the middle. */
  emblem?: ComponentChildren;
  subtitle?: ComponentChildren;
  centre?: ComponentChildren;
  /** Scenery, behind everything. */
  backdrop?: ComponentChildren;
  /** This game's own `MenuItem`s. */
  menu?: ComponentChildren;
  fieldsOf(game: Game): Fields;
  keepsakeOf(game: Game): IllustratedCover;
  /** A `Board`, a `Dock`, and any `Wing`s and `Drawer`s. */
  children: ComponentChildren;
}

/** The whole screen of a game: one bar above, the board, and the next move under the thumb. */
export function Stage<Game, Move>({
  desk,
  world,
  title,
  emblem,
  subtitle,
  centre,
  backdrop,
  menu,
  fieldsOf,
  keepsakeOf,
  children,
}: Props<Game, Move>) {
  const exhibited = useContext(IsEmbedded);
  const extras = useContext(StageExtras);
  const [view, open] = useState<View>(null);
  const root = useDiceFlight<HTMLDivElement>(desk.events);
  const focus = useFocusFallback<HTMLDivElement>();
  useFillViewport(root, !exhibited);
  const close = () => open(null);
  const Title = exhibited ? "p" : "h1";

  return (
    <div
      class={styles.root}
      data-part="stage"
      ref={root}
      data-world={world}
      data-full={!exhibited || undefined}
      data-view={view ?? undefined}
    >
      <OpenView.Provider value={open}>
        <div class={styles.backdrop} aria-hidden="true">
          {backdrop}
        </div>
        <div class={styles.frame} data-part="stage-frame" ref={focus}>
          {view === "story" ? (
            <>
              <div class={styles.bar} data-part="stage-bar">
                <IconButton icon="back" label="Back to the game" onClick={close} />
                <div class={styles.heading}>
                  <h1>The story</h1>
                </div>
              </div>
              <div
                class={`${boardStyles.board} ${styles.story}`}
                data-part="board"
                role="group"
                aria-label="The story"
                tabIndex={0}
                data-step
              >
                <StoryView desk={desk} keepsake={keepsakeOf(desk.game)} />
              </div>
            </>
          ) : (
            <>
              <div class={styles.bar} data-part="stage-bar">
                {emblem}
                <div class={styles.heading}>
                  <Title dir="auto">{title}</Title>
                  {subtitle && <div>{subtitle}</div>}
                </div>
                {centre && <div class={styles.centre}>{centre}</div>}
                {!exhibited && (
                  <>
                    {extras.bar}
                    <UndoButtons save={desk.save} undo={desk.undo} redo={desk.redo} />
                    <IconButton icon="menu" label="Menu" onClick={() => open("menu")} />
                  </>
                )}
              </div>
              {children}
            </>
          )}
          {extras.drawers}
          {view === "menu" && (
            <Drawer title={desk.save.title} onClose={close}>
              <Menu book={desk.book} open={open}>
                {menu}
                {extras.menu}
              </Menu>
            </Drawer>
          )}
          {view === "corrections" && (
            <Drawer title="Correct by hand" onClose={close}>
              <Corrections desk={desk} fields={fieldsOf(desk.game)} />
            </Drawer>
          )}
        </div>
      </OpenView.Provider>
      {!exhibited && <Announcer journal={desk.save.journal} />}
    </div>
  );
}
