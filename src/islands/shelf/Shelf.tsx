import { useStore } from "@nanostores/preact";
import { useEffect, useState } from "preact/hooks";
import { GAME_IDS, GAMES } from "#games.ts";
import { browserOnly } from "#islands/kit/browser-only.tsx";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { Icon, IconButton } from "#islands/kit/Icon.tsx";
import { FloatingNotices, Notice } from "#islands/kit/notices/FloatingNotices.tsx";
import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import { url } from "#site.ts";
import { askToPersist, downloadBackup, failureOf } from "#state/shelf/actions.ts";
import { $shelf } from "#state/shelf/shelf.ts";
import { unstartedTables } from "#state/shelf/tables.ts";
import { DeletedGames } from "./DeletedGames.tsx";
import { GameList } from "./GameList.tsx";
import { ImportButton } from "./import/ImportButton.tsx";
import { deliveryNotice, failureText, type ShelfNotice, type ShowResult } from "./notices.ts";
import { PasteInvitation } from "./PasteInvitation.tsx";
import styles from "./Shelf.module.css";

interface BackupProps {
  hasGames: boolean;
  hasSharedGames: boolean;
  showResult: ShowResult;
}

function BackupSection({ hasGames, hasSharedGames, showResult }: BackupProps) {
  const [isPersistent, setPersistent] = useState(false);
  const [isBackingUp, setBackingUp] = useState(false);
  useEffect(() => {
    if (hasGames) void askToPersist().then(setPersistent);
  }, [hasGames]);

  async function backUp() {
    setBackingUp(true);
    const { delivery, failure } = await downloadBackup().finally(() => setBackingUp(false));
    const notes = [
      failure && `Games are missing from it, because ${STORAGE_FAILURE_TEXT[failure]}.`,
      hasSharedGames && "It holds the invitations to your shared games, so keep it to yourself.",
    ];
    return deliveryNotice(delivery, "The backup", notes.filter(Boolean).join(" "));
  }

  return (
    <section class={`${styles.backup} stack`}>
      <h2>Keep them safe</h2>
      <p>
        A backup is one file with all that you have made: games, deleted games, characters, set-ups
        and preferences. Restore it here or on any other device.
      </p>
      <ImportButton label="Import or restore a file">
        <button type="button" class="primary" onClick={() => isBackingUp || showResult(backUp())}>
          {isBackingUp ? "Backing up…" : "Back up everything"}
        </button>
      </ImportButton>
      <p class="quiet">
        {isPersistent
          ? "This browser has agreed to keep the site's storage, unless you clear it."
          : "A browser can forget: Safari may clear a site after a week away."}
      </p>
    </section>
  );
}

export const Shelf = browserOnly(function Shelf() {
  const shelf = useStore($shelf);
  const [notice, setNotice] = useState<ShelfNotice | null>(null);
  const box = useFocusFallback<HTMLDivElement>();
  if (!shelf) return null;
  const games = shelf.labels.filter(({ deleted }) => !deleted);
  const deleted = shelf.labels.filter(({ deleted }) => deleted);
  const tables = unstartedTables(shelf.labels);
  const button = notice?.button;
  const showResult: ShowResult = (action) =>
    void action.then(setNotice, (error) => setNotice({ text: failureText(failureOf(error)) }));

  return (
    <div class={styles.root} ref={box}>
      <section class="stack">
        <h2 class="sr-only" tabIndex={-1} data-step>
          In this browser
        </h2>
        {shelf.failure && (
          <p class="notice" role="alert">
            {`Games may be missing from this list, because ${STORAGE_FAILURE_TEXT[shelf.failure]}. Nothing has been erased. You can still play, and export a game as a file.`}
          </p>
        )}
        {games.length || tables.length ? (
          <GameList games={games} tables={tables} showResult={showResult} />
        ) : (
          !shelf.failure && (
            <p class={styles.empty}>No games yet. Each one that you begin will stand here.</p>
          )
        )}
        <div class={styles.games}>
          {GAME_IDS.map((game) => (
            <a
              class={`button ${styles.newGame}`}
              href={url(`${game}/play/`)}
              data-world={GAMES[game].world}
            >
              <Icon name="plus" />
              {`Start ${GAMES[game].name}`}
            </a>
          ))}
        </div>
        <PasteInvitation />
      </section>
      <BackupSection
        hasGames={games.length > 0}
        hasSharedGames={
          tables.length > 0 || shelf.labels.some((game) => game.kind && game.invitation)
        }
        showResult={showResult}
      />
      {deleted.length > 0 && <DeletedGames games={deleted} showResult={showResult} />}
      <FloatingNotices>
        <div role="status">
          {notice && (
            <Notice key={notice.text}>
              <p>{notice.text}</p>
              {button && (
                <button type="button" onClick={() => showResult(button.action())}>
                  {button.label}
                </button>
              )}
              <IconButton icon="close" label="Dismiss" onClick={() => setNotice(null)} />
            </Notice>
          )}
        </div>
      </FloatingNotices>
    </div>
  );
});
