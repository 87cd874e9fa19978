import { useState } from "preact/hooks";
import { eraseGames } from "#state/shelf/actions.ts";
import type { SaveMetadata } from "#state/shelf/shelf.ts";
import { ConfirmErase } from "./ConfirmErase.tsx";
import { formatTime } from "./format-time.ts";
import { restoreGame } from "./GameActions.tsx";
import { titleOf } from "./GameCard.tsx";
import type { ShowResult } from "./notices.ts";
import styles from "./Shelf.module.css";

const nameOf = ([first, ...others]: SaveMetadata[]) =>
  first && !others.length ? `“${titleOf(first)}”` : `${others.length + 1} deleted games`;

function detailsOf(game: SaveMetadata): string {
  if (!game.kind) return `Deleted ${formatTime(game.deleted ?? "")}`;
  const progress = game.over ? "Finished" : game.part;
  return `${progress} · played ${formatTime(game.updated)}${game.invitation ? " · shared" : ""}`;
}

interface Props {
  games: SaveMetadata[];
  showResult: ShowResult;
}

export function DeletedGames({ games, showResult }: Props) {
  const [toErase, setToErase] = useState<SaveMetadata[]>([]);
  async function erase() {
    await eraseGames(toErase.map(({ id }) => id));
    return { text: `Erased ${nameOf(toErase)} for good.` };
  }
  return (
    <section class={`${styles.deleted} stack`}>
      <h2>Deleted</h2>
      <p class="quiet">These can be restored, and so take up room until they are erased.</p>
      <ul>
        {games.map((game) => (
          <li key={game.id} class="row" aria-label={`Deleted: ${titleOf(game)}`}>
            <div class="grow">
              <b dir="auto">{titleOf(game)}</b>
              <p class="quiet">{detailsOf(game)}</p>
            </div>
            <button type="button" onClick={() => showResult(restoreGame(game))}>
              Restore
            </button>
            <button type="button" class="plain" onClick={() => setToErase([game])}>
              Erase…
            </button>
          </li>
        ))}
      </ul>
      {games.length > 1 && (
        <button type="button" class="plain" onClick={() => setToErase(games)}>
          Erase them all…
        </button>
      )}
      {toErase.length > 0 && (
        <ConfirmErase onErase={() => showResult(erase())} onClose={() => setToErase([])}>
          {`Only a file can bring back ${nameOf(toErase)} after this.`}
        </ConfirmErase>
      )}
    </section>
  );
}
