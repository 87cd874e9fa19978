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
  gameId: GameId;
  notice: ComponentChildren;
  /** Plays an imported game in memory, when the browser would not store it. */
  playUnsaved(save: Save): void;
  children: ComponentChildren;
}

/** The page around a set-up: recent games above it, and the import button below. */
export function SetupFrame({ gameId, notice, playUnsaved, children }: Props) {
  const shelf = useStore($shelf);
  // The recent games go above the set-up, which would shift down if it were shown before them.
  if (!shelf) return null;
  const recent = shelf.labels
    .filter((game) => game.kind === gameId && !game.deleted && !game.over)
    .slice(0, MOST_RECENT);

  return (
    <div class={styles.root}>
      {notice}
      {recent.length > 0 && (
        <ul class={styles.recent} aria-label="Your games in play">
          {recent.map((game) => game.kind && <GameCard key={game.id} game={game} />)}
        </ul>
      )}
      {children}
      <div class={styles.files}>
        <ImportButton
          label="Open a saved file"
          onStored={({ kind, id }) => location.assign(playUrl(kind, id))}
          onUnsaved={(save) => save.kind === gameId && playUnsaved(save)}
        >
          <a class="button" href={url("games/")}>
            <Icon name="shelf" />
            All saved games
          </a>
        </ImportButton>
      </div>
    </div>
  );
}
