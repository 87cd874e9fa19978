import { useState } from "preact/hooks";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import { exportGame } from "#state/shelf/actions.ts";
import type { SaveMetadata } from "#state/shelf/shelf.ts";
import { forgetTable, type UnstartedTable } from "#state/shelf/tables.ts";
import { ConfirmErase } from "./ConfirmErase.tsx";
import { deleteGame, GameActions } from "./GameActions.tsx";
import { GameCard, titleOf, UnstartedTableCard } from "./GameCard.tsx";
import { deliveryNotice, type ShowResult } from "./notices.ts";
import styles from "./Shelf.module.css";

const PAGE_SIZE = 24;

function UnreadableGame({
  game,
  showResult,
}: {
  game: Extract<SaveMetadata, { kind: null }>;
  showResult: ShowResult;
}) {
  const download = async () => deliveryNotice(await exportGame(game.id), "It");
  return (
    <li class="card stack" aria-label={titleOf(game)}>
      <h3>{titleOf(game)}</h3>
      <p>{`${game.reason} It is kept exactly as it was.`}</p>
      <div class="row">
        <button type="button" onClick={() => showResult(download())}>
          Download it
        </button>
        <button type="button" onClick={() => showResult(deleteGame(game))}>
          Delete
        </button>
      </div>
    </li>
  );
}

interface Props {
  games: SaveMetadata[];
  tables: UnstartedTable[];
  showResult: ShowResult;
}

export function GameList({ games, tables, showResult }: Props) {
  const [query, setQuery] = useState("");
  const [shownCount, setShownCount] = useState(PAGE_SIZE);
  const [selectedId, setSelectedId] = useState<string | null>(null);
  const [tableToErase, setTableToErase] = useState<UnstartedTable | null>(null);
  const selected = games.find(({ id }) => id === selectedId);
  const matches = games.filter((game) =>
    titleOf(game).toLowerCase().includes(query.trim().toLowerCase()),
  );

  async function eraseTable({ invitation }: UnstartedTable) {
    forgetTable(invitation);
    return { text: "The table is erased from this browser." };
  }

  return (
    <>
      {(games.length > PAGE_SIZE || query) && (
        <TextField
          label={`Find one of your ${games.length} games`}
          value={query}
          onChange={setQuery}
        />
      )}
      <ul class={styles.games}>
        {!query &&
          tables.map((table) => (
            <UnstartedTableCard key={table.invitation} table={table}>
              <IconButton
                icon="close"
                label="Erase this table…"
                onClick={() => setTableToErase(table)}
              />
            </UnstartedTableCard>
          ))}
        {matches.slice(0, shownCount).map((game) =>
          game.kind ? (
            <GameCard key={game.id} game={game}>
              <IconButton
                icon="more"
                label={`More for ${titleOf(game)}`}
                onClick={() => setSelectedId(game.id)}
              />
            </GameCard>
          ) : (
            <UnreadableGame key={game.id} game={game} showResult={showResult} />
          ),
        )}
      </ul>
      {query && !matches.length && <p class="quiet">No game has that in its name.</p>}
      {matches.length > shownCount && (
        <button type="button" onClick={() => setShownCount(shownCount + PAGE_SIZE)}>
          {`Show more of the other ${matches.length - shownCount}`}
        </button>
      )}
      {selected && (
        <GameActions game={selected} showResult={showResult} onClose={() => setSelectedId(null)} />
      )}
      {tableToErase && (
        <ConfirmErase
          onErase={() => showResult(eraseTable(tableToErase))}
          onClose={() => setTableToErase(null)}
        >
          This browser will forget the table's invitation, your seat, and its copy of the
          characters. The other devices keep theirs.
        </ConfirmErase>
      )}
    </>
  );
}
