import { useStore } from "@nanostores/preact";
import type { ComponentChildren } from "preact";
import type { GameId } from "#games.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { GameCard } from "#islands/shelf/GameCard.tsx";
import { ImportButton } from "#islands/shelf/import/ImportButton.tsx";
import type { Save } from "#saves/save.ts";
import { playUrl, url } from "#site.ts";
import { $shelf } from "#state/shelf/shelf.ts";
import styles from "./SetupFrame.module.css";

const MOST_RECENT = 2;

interface Props {
  book: GameId;
  notice: ComponentChildren;
  /** Plays a file of this book's game that the browser would not store. */
  playUnsaved(save: Save): void;
  children: ComponentChildren;
}

/** The page round a set-up: the games to go on with above it, and the way to a file below. */
export function SetupFrame({ book, notice, playUnsaved, children }: Props) {
  const shelf = useStore($shelf);
  // The games stand above the set-up, which would shift if it came first.
  if (!shelf) return null;
  const recent = shelf.labels
    .filter((label) => label.kind === book && !label.deleted && !label.over)
    .slice(0, MOST_RECENT);

  function open(save: Save, stored: boolean) {
    if (stored) location.assign(playUrl(save.kind, save.id));
    else if (save.kind === book) playUnsaved(save);
  }
  return (
    <div class={styles.root}>
      {notice}
      {recent.length > 0 && (
        <ul class={styles.recent} aria-label="Your games in play">
          {recent.map((label) => label.kind && <GameCard key={label.id} label={label} />)}
        </ul>
      )}
      {children}
      <div class={styles.files}>
        <ImportButton label="Open a saved file" onGame={open}>
          <a class="button" href={url("games/")}>
            <Icon name="shelf" />
            All saved games
          </a>
        </ImportButton>
      </div>
    </div>
  );
}
