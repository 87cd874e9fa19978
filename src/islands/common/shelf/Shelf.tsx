import { useEffect, useMemo, useState } from "preact/hooks";
import { download } from "../../../state/download.ts";
import { midnightAndSeaKind } from "../../../state/midnight-and-sea/kind.ts";
import { BIN, SHELF } from "../../../saves/keys.ts";
import { askToPersist } from "../../../saves/persistence.ts";
import { now, type Kind } from "../../../saves/save.ts";
import { backupOf, deleteForGood, restoreFromBin, shelf } from "../../../saves/shelf.ts";
import { GAME_IDS, GAMES } from "../../../games.ts";
import { url } from "../../../site.ts";
import { sixHoursKind } from "../../../state/six-hours/kind.ts";
import { onOutsideChange, read, type Trouble } from "../../../state/storage.ts";
import { useKeptFocus } from "../hooks.ts";
import { TROUBLES } from "../NotSaving.tsx";
import { Import } from "./Import.tsx";
import { SavedGame, titleOf } from "./SavedGame.tsx";

const KINDS: Kind[] = [sixHoursKind, midnightAndSeaKind];

export function Shelf() {
  const [said, setSaid] = useState<string[]>([]);
  const [persistent, setPersistent] = useState(false);
  const [doomed, setDoomed] = useState("");
  // Every action says what it did, so the list is read again whenever that changes.
  const [games, bin] = useMemo(() => [shelf(KINDS), shelf(KINDS, BIN)], [said]);
  const say = (...lines: string[]) => setSaid(lines);
  const report = (trouble: Trouble | null, done: string) =>
    say(trouble ? `That did not work, because ${TROUBLES[trouble]}.` : done);
  useEffect(() => onOutsideChange(() => setSaid((lines) => [...lines])), []);
  useEffect(() => {
    if (games.length) void askToPersist().then(setPersistent);
  }, [games.length > 0]);

  return (
    <div class="shelf stack" ref={useKeptFocus<HTMLDivElement>()}>
      {read(SHELF) === undefined && (
        <p class="notice">
          <strong>Not saving:</strong> {TROUBLES.blocked}. You can still play, export a game as a
          file, and open that file on the play page.
        </p>
      )}
      <Import kinds={KINDS} say={say} report={report}>
        <button
          type="button"
          class="primary"
          disabled={!games.length}
          onClick={() =>
            download(`two-midnights-backup-${now().slice(0, 10)}.json`, backupOf(shelf(KINDS)))
          }
        >
          Back up all games
        </button>
      </Import>
      <h2 tabIndex={-1} data-step>
        In this browser
      </h2>
      <div role="status" class={said.length ? "notice" : undefined}>
        {said.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      {games.length ? (
        <ul class="stack">
          {games.map((item) => (
            <SavedGame key={item.id} item={item} kinds={KINDS} report={report} />
          ))}
        </ul>
      ) : (
        <p>No games yet. One will appear here from its first move.</p>
      )}
      <div class="row">
        {GAME_IDS.map((game) => (
          <a class="button" href={url(`${game}/play/`)}>
            Start {GAMES[game].name}
          </a>
        ))}
      </div>
      {bin.length > 0 && (
        <>
          <h2>Deleted</h2>
          <ul class="stack">
            {bin.map((item) => (
              <li key={item.id} class="row" aria-label={`Deleted: ${titleOf(item)}`}>
                <span class="grow">{titleOf(item)}</span>
                <button
                  type="button"
                  onClick={() => report(restoreFromBin(item.id), `“${titleOf(item)}” is restored.`)}
                >
                  Restore
                </button>
                <button
                  type="button"
                  onClick={() =>
                    doomed === item.id
                      ? report(deleteForGood(item.id), `“${titleOf(item)}” is gone for good.`)
                      : setDoomed(item.id)
                  }
                >
                  {doomed === item.id ? "Yes, erase it for good" : "Erase…"}
                </button>
              </li>
            ))}
          </ul>
        </>
      )}
      {games.length > 0 && (
        <p class="quiet">
          {persistent
            ? "This browser has agreed to keep the site's storage, unless you clear it."
            : "This browser has not promised to keep the site's storage."}
        </p>
      )}
    </div>
  );
}
