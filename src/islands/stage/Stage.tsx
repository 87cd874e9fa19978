import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { TypedWordsContext } from "#islands/kit/fields/TypedWords.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import { useCloseOnBack } from "#islands/kit/use-close-on-back.ts";
import type { Correction, Fields } from "#rules/corrections.ts";
import type { Save } from "#saves/save.ts";
import { isDisplaced, typedWordsIn } from "#saves/typed-words.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { IsEmbedded, OpenView, StageExtras, type View } from "./contexts.ts";
import { Corrections } from "./Corrections.tsx";
import { LazyStory, type LoadStory } from "./LazyStory.tsx";
import { Menu } from "./Menu.tsx";
import { StageBar, StageFrame, type BarProps, type FrameProps } from "./StageFrame.tsx";
import { UnusedWords } from "./UnusedWords.tsx";

interface Props<Game, Move> extends BarProps, Pick<FrameProps, "world" | "backdrop" | "around"> {
  desk: StoryDesk<Game, Move | Correction>;
  /** This game's own `MenuItem`s. */
  menu?: ComponentChildren;
  fieldsOf(game: Game): Fields;
  loadStory: NoInfer<LoadStory<Game, Move | Correction>>;
  /** A button for the story's dock, such as the way to a sequel. */
  storyAction?: ComponentChildren;
  /** A `Board`, a `Dock`, and any `SidePanel`s and `Drawer`s. */
  children: ComponentChildren;
}

/** The whole screen of a game: its frame, with undo, the menu, the story and corrections. */
export function Stage<Game, Move>(props: Props<Game, Move>) {
  const {
    desk,
    world,
    backdrop,
    around,
    menu,
    fieldsOf,
    loadStory,
    storyAction,
    children,
    ...bar
  } = props;
  const { save, undo, redo } = desk;
  const embedded = useContext(IsEmbedded);
  const extras = useContext(StageExtras);
  const [view, open] = useState<View>(null);
  const close = () => open(null);
  useCloseOnBack(view === "story", close);
  const unused = typedWordsIn(desk.drafts);
  const anyDisplaced = unused.some((words) => isDisplaced(words, desk.drafts[words.field]));

  return (
    <OpenView.Provider value={open}>
      <TypedWordsContext.Provider value={desk}>
        <StageFrame
          world={world}
          events={desk.events}
          backdrop={backdrop}
          around={view === "story" ? undefined : around}
          paper={view === "story"}
        >
          {view === "story" ? (
            <LazyStory load={loadStory} desk={desk} action={storyAction} onClose={close} />
          ) : (
            <>
              <StageBar {...bar}>
                {!embedded && (
                  <>
                    {extras.bar}
                    {/* Redo appears on the far side, so that Undo stays under a finger that repeats it. */}
                    {save.redo.length > 0 && (
                      <IconButton icon="redo" label="Redo" repeat onClick={redo} />
                    )}
                    <IconButton
                      icon="undo"
                      label="Undo"
                      repeat
                      idle={!save.undo.length}
                      onClick={undo}
                    />
                    <IconButton
                      icon="menu"
                      label="Menu"
                      dot={anyDisplaced}
                      onClick={() => open("menu")}
                    />
                  </>
                )}
              </StageBar>
              {children}
            </>
          )}
          {extras.drawers}
          {view === "menu" && (
            <Drawer title={save.title} onClose={close}>
              <Menu gameId={desk.gameId} open={open} unusedWords={unused.length}>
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
          {view === "unused" && (
            <Drawer title="Your unused words" onClose={close}>
              <UnusedWords desk={desk} words={unused} />
            </Drawer>
          )}
          {!embedded && <Announcer journal={save.journal} />}
        </StageFrame>
      </TypedWordsContext.Provider>
    </OpenView.Provider>
  );
}

/** Reads the latest move out to a screen reader. */
function Announcer({ journal }: Pick<Save, "journal">) {
  const latest = journal.findLast(({ lines }) => lines);
  return (
    <div class="sr-only" role="status">
      <p key={latest?.id}>
        {latest?.lines?.map(({ text, dice = [] }) => [text, ...dice].join(" ")).join(" ")}
      </p>
    </div>
  );
}
