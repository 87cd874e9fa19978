import { useStore } from "@nanostores/preact";
import { useEffect, useState } from "preact/hooks";
import { GAME_IDS, GAMES } from "../../../games.ts";
import { askToPersist } from "../../../saves/persistence.ts";
import { url } from "../../../site.ts";
import { $shelf } from "../../../state/library.ts";
import { attempt, downloadBackup } from "../../../state/shelf-actions.ts";
import { useKeptFocus } from "../hooks.ts";
import { Icon, IconButton } from "../kit/Icon.tsx";
import { TROUBLES } from "../NotSaving.tsx";
import { Bin } from "./Bin.tsx";
import { Floating } from "./Floating.tsx";
import { Games } from "./Games.tsx";
import { Import } from "./Import.tsx";
import type { Perform } from "./Manage.tsx";
import "./Shelf.css";

function Safekeeping({ anyGames, perform }: { anyGames: boolean; perform: Perform }) {
  const [persistent, setPersistent] = useState(false);
  useEffect(() => {
    if (anyGames) void askToPersist().then(setPersistent);
  }, [anyGames]);
  const backUp = () => perform(downloadBackup(), "The backup is among your downloads.");
  return (
    <section class="shelf-safe stack">
      <h2>Keep them safe</h2>
      <p>
        A backup is one file with all that you have made: games, deleted games, practice tables,
        set-ups and preferences. Restore it here or on any other device.
      </p>
      <Import label="Import or restore a file">
        <button type="button" class="primary" onClick={backUp}>
          Back up everything
        </button>
      </Import>
      <p class="quiet">
        {persistent
          ? "This browser has agreed to keep the site's storage, unless you clear it."
          : "A browser can forget: Safari may clear a site after a week away."}
      </p>
    </section>
  );
}

export function Shelf() {
  const shelf = useStore($shelf);
  const [news, tell] = useState<{ text: string; undo?(): void } | null>(null);
  const box = useKeptFocus<HTMLDivElement>();
  if (!shelf) return null;
  const games = shelf.labels.filter(({ deleted }) => !deleted);
  const deleted = shelf.labels.filter(({ deleted }) => deleted);
  const perform: Perform = (work, text, undo) =>
    void attempt(work).then((trouble) =>
      tell(trouble ? { text: `That did not work, because ${TROUBLES[trouble]}.` } : { text, undo }),
    );

  return (
    <div class="shelf" ref={box}>
      <section class="shelf-main stack">
        <h2 class="sr-only" tabIndex={-1} data-step>
          In this browser
        </h2>
        {shelf.trouble && (
          <p class="notice" role="alert">
            {`Not saving: ${TROUBLES[shelf.trouble]}. Some games may be missing from this list. You can still play, export a game as a file, and make a backup.`}
          </p>
        )}
        {games.length ? (
          <Games games={games} perform={perform} />
        ) : (
          <p class="shelf-empty">No games yet. Each one that you begin will stand here.</p>
        )}
        <div class="shelf-games">
          {GAME_IDS.map((game) => (
            <a class="button shelf-new" href={url(`${game}/play/`)} data-world={GAMES[game].world}>
              <Icon name="plus" />
              {`Start ${GAMES[game].name}`}
            </a>
          ))}
        </div>
      </section>
      <Safekeeping anyGames={games.length > 0} perform={perform} />
      {deleted.length > 0 && <Bin deleted={deleted} perform={perform} />}
      <Floating>
        <div role="status">
          {news && (
            <div class="floating-notice" key={news.text}>
              <p>{news.text}</p>
              {news.undo && (
                <button type="button" onClick={news.undo}>
                  Undo
                </button>
              )}
              <IconButton icon="close" label="Dismiss" onClick={() => tell(null)} />
            </div>
          )}
        </div>
      </Floating>
    </div>
  );
}
