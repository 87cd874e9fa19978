import { useStore } from "@nanostores/preact";
import { useEffect, useState } from "preact/hooks";
import { GAME_IDS, GAMES } from "#games.ts";
import { browserOnly } from "#islands/kit/browser-only.tsx";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { Icon, IconButton } from "#islands/kit/Icon.tsx";
import { FloatingNotices, Notice } from "#islands/kit/notices/FloatingNotices.tsx";
import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import { url } from "#site.ts";
import { askToPersist, downloadBackup, failureOfAction } from "#state/shelf/actions.ts";
import { $shelf } from "#state/shelf/shelf.ts";
import { DeletedGames } from "./DeletedGames.tsx";
import type { RunAction } from "./GameActions.tsx";
import { GameList } from "./GameList.tsx";
import { ImportButton } from "./import/ImportButton.tsx";
import styles from "./Shelf.module.css";

function BackupSection({ anyGames, perform }: { anyGames: boolean; perform: RunAction }) {
  const [persistent, setPersistent] = useState(false);
  useEffect(() => {
    if (anyGames) void askToPersist().then(setPersistent);
  }, [anyGames]);
  const backUp = () => perform(downloadBackup(), "The backup is among your downloads.");
  return (
    <section class={`${styles.safe} stack`}>
      <h2>Keep them safe</h2>
      <p>
        A backup is one file with all that you have made: games, deleted games, practice tables,
        set-ups and preferences. Restore it here or on any other device.
      </p>
      <ImportButton label="Import or restore a file">
        <button type="button" class="primary" onClick={backUp}>
          Back up everything
        </button>
      </ImportButton>
      <p class="quiet">
        {persistent
          ? "This browser has agreed to keep the site's storage, unless you clear it."
          : "A browser can forget: Safari may clear a site after a week away."}
      </p>
    </section>
  );
}

export const Shelf = browserOnly(function Shelf() {
  const shelf = useStore($shelf);
  const [news, tell] = useState<{ text: string; undo?(): void } | null>(null);
  const box = useFocusFallback<HTMLDivElement>();
  if (!shelf) return null;
  const games = shelf.labels.filter(({ deleted }) => !deleted);
  const deleted = shelf.labels.filter(({ deleted }) => deleted);
  const perform: RunAction = (work, text, undo) =>
    void failureOfAction(work).then((trouble) =>
      tell(
        trouble
          ? { text: `That did not work, because ${STORAGE_FAILURE_TEXT[trouble]}.` }
          : { text, undo },
      ),
    );

  return (
    <div class={styles.root} ref={box}>
      <section class="stack">
        <h2 class="sr-only" tabIndex={-1} data-step>
          In this browser
        </h2>
        {shelf.trouble && (
          <p class="notice" role="alert">
            {`Not saving: ${STORAGE_FAILURE_TEXT[shelf.trouble]}. Some games may be missing from this list. You can still play, export a game as a file, and make a backup.`}
          </p>
        )}
        {games.length ? (
          <GameList games={games} perform={perform} />
        ) : (
          <p class={styles.empty}>No games yet. Each one that you begin will stand here.</p>
        )}
        <div class={styles.games}>
          {GAME_IDS.map((game) => (
            <a
              class={`button ${styles.new}`}
              href={url(`${game}/play/`)}
              data-world={GAMES[game].world}
            >
              <Icon name="plus" />
              {`Start ${GAMES[game].name}`}
            </a>
          ))}
        </div>
      </section>
      <BackupSection anyGames={games.length > 0} perform={perform} />
      {deleted.length > 0 && <DeletedGames deleted={deleted} perform={perform} />}
      <FloatingNotices>
        <div role="status">
          {news && (
            <Notice key={news.text}>
              <p>{news.text}</p>
              {news.undo && (
                <button type="button" onClick={news.undo}>
                  Undo
                </button>
              )}
              <IconButton icon="close" label="Dismiss" onClick={() => tell(null)} />
            </Notice>
          )}
        </div>
      </FloatingNotices>
    </div>
  );
});
