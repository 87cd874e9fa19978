import { useState } from "preact/hooks";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import { exportGame } from "#state/shelf/actions.ts";
import type { SaveMetadata } from "#state/shelf/shelf.ts";
import { deleteGame, GameActions, type RunAction } from "./GameActions.tsx";
import { GameCard, titleOf } from "./GameCard.tsx";
import shelfStyles from "./Shelf.module.css";

/** A shelf of a thousand games draws only this many at a time. */
const PAGE = 24;

function Unopenable({
  label,
  reason,
  perform,
}: {
  label: SaveMetadata;
  reason: string;
  perform: RunAction;
}) {
  return (
    <li class="card stack" aria-label={titleOf(label)}>
      <h3>{titleOf(label)}</h3>
      <p>{`${reason} It is kept exactly as it was.`}</p>
      <div class="row">
        <button type="button" onClick={() => perform(exportGame(label.id), "It is downloaded.")}>
          Download it
        </button>
        <button type="button" onClick={() => deleteGame(label, perform)}>
          Delete
        </button>
      </div>
    </li>
  );
}

export function GameList({ games, perform }: { games: SaveMetadata[]; perform: RunAction }) {
  const [sought, seek] = useState("");
  const [shown, show] = useState(PAGE);
  const [managedId, manage] = useState<string | null>(null);
  const managed = games.find(({ id }) => id === managedId);
  const found = games.filter((label) =>
    titleOf(label).toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <>
      {(games.length > PAGE || sought) && (
        <TextField
          label={`Find one of your ${games.length} games`}
          value={sought}
          onChange={seek}
        />
      )}
      <ul class={shelfStyles.games}>
        {found.slice(0, shown).map((label) =>
          label.kind ? (
            <GameCard key={label.id} label={label}>
              <IconButton
                icon="more"
                label={`More for ${titleOf(label)}`}
                onClick={() => manage(label.id)}
              />
            </GameCard>
          ) : (
            <Unopenable key={label.id} label={label} reason={label.reason} perform={perform} />
          ),
        )}
      </ul>
      {!found.length && <p class="quiet">No game has that in its name.</p>}
      {found.length > shown && (
        <button type="button" onClick={() => show(shown + PAGE)}>
          {`Show more of the other ${found.length - shown}`}
        </button>
      )}
      {managed && <GameActions label={managed} perform={perform} onClose={() => manage(null)} />}
    </>
  );
}
