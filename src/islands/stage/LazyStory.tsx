import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { Board } from "./Board.tsx";
import { StageBar } from "./StageFrame.tsx";

export interface StoryProps<Game, Move> {
  desk: StoryDesk<Game, Move>;
  /** A button for the dock, beside Send. */
  action?: ComponentChildren;
  onClose(): void;
}

/** Imports a game's story screen. */
export type LoadStory<Game, Move> = () => Promise<{
  Story: FunctionComponent<StoryProps<Game, Move>>;
}>;

/** The story screen, which is loaded when the player first opens it. */
export function LazyStory<Game, Move>({
  load,
  ...props
}: StoryProps<Game, Move> & { load: LoadStory<Game, Move> }) {
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof load>> | "failed">();
  useLayoutEffect(() => void load().then(setLoaded, () => setLoaded("failed")), []);
  // The loaded screen replaces the board that had the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>("[data-step]")?.focus({ preventScroll: true });
  }, [loaded]);
  if (typeof loaded === "object") return <loaded.Story {...props} />;
  return (
    <>
      <StageBar
        title="The story"
        emblem={<IconButton icon="back" label="Back to the game" onClick={props.onClose} />}
      />
      <Board label="The story">
        {loaded && (
          <p class="notice" role="alert">
            The story could not be loaded. Check your connection, and reload the page.
          </p>
        )}
      </Board>
    </>
  );
}
