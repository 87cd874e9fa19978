import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Line } from "../../../rules/move.ts";
import { download } from "../../../state/download.ts";
import { readFile } from "../../../saves/import.ts";
import { SHELF } from "../../../saves/keys.ts";
import { askToPersist } from "../../../saves/persistence.ts";
import { recentGames } from "../../../saves/recent.ts";
import { newId, newSave, type Playable, type Save } from "../../../saves/save.ts";
import { openSession, type Session } from "../../../state/session.ts";
import { takeDown } from "../../../saves/shelf.ts";
import { playUrl, url } from "../../../site.ts";
import { read } from "../../../state/storage.ts";
import { FileButton } from "../FileButton.tsx";
import { when } from "../when.ts";
import { SaveNotices } from "./SaveNotices.tsx";
import { useStore } from "@nanostores/preact";
import type { StoryDesk } from "../../../state/desk.ts";
import { sessionDesk } from "../../../state/session-desk.ts";

export type Begin<Game> = (title: string, game: Game, opening: Line[]) => void;

interface Props<Game, Move> {
  kind: Playable<Game, Move>;
  Stage: FunctionComponent<{ desk: StoryDesk<Game, Move> }>;
  Setup: FunctionComponent<{ begin: Begin<Game> }>;
}

function OpenGame<Game, Move extends { type: string }>({
  kind,
  Stage,
  session,
}: Omit<Props<Game, Move>, "Setup"> & { session: Session<Game> }) {
  const state = useStore(session.$state);
  const { id } = state.save;
  useLayoutEffect(() => history.replaceState(null, "", playUrl(kind.id, id)), [id]);
  return (
    <>
      <SaveNotices {...state} />
      <Stage desk={sessionDesk(kind, session)} />
    </>
  );
}

/** Opens the game that the address names, or else offers to start one. */
export function PlayPage<Game, Move extends { type: string }>({
  kind,
  Stage,
  Setup,
}: Props<Game, Move>) {
  const [id] = useState(() => new URLSearchParams(location.search).get("game"));
  const [found] = useState(() => (id ? takeDown(id, [kind]) : null));
  const [session, setSession] = useState<Session<Game> | null>(() =>
    found?.ok ? openSession(kind, found.save, found.text) : null,
  );
  const [fileFault, setFileFault] = useState("");
  useLayoutEffect(() => {
    // The page's heading gives way to the game.
    document.querySelector("main")?.classList.toggle("begun", !!session);
    if (session && !found?.ok)
      document.querySelector<HTMLElement>("[data-step]")?.focus({ preventScroll: true });
  }, [session]);
  if (session) return <OpenGame kind={kind} Stage={Stage} session={session} />;

  function open(save: Save<Game>) {
    void askToPersist();
    setSession(openSession(kind, save, null));
    scrollTo(0, 0);
  }
  async function openFile([file]: File[]) {
    if (!file) return;
    const imported = await readFile(file, [kind]);
    const [save, another] = imported.ok ? imported.saves : [];
    if (save && !another) open(read(SHELF + save.id) ? { ...save, id: newId() } : save);
    else
      setFileFault(
        `“${file.name}” was not opened. ${imported.ok ? "It is a backup: restore it on the saved games page." : imported.reason}`,
      );
  }

  const recent = recentGames(kind.id)
    .filter((game) => game.id !== id)
    .slice(0, 3);
  return (
    <div class="setup stack">
      {id && (
        <div class="notice row" role="alert">
          <p>
            {found?.ok === false
              ? `This game cannot be opened, and has been left as it is. ${found.reason}`
              : "That game is not saved in this browser. It may have been deleted, or played on another device."}
          </p>
          {found && (
            <button type="button" onClick={() => download(`${id}.json`, found.text)}>
              Download it
            </button>
          )}
        </div>
      )}
      {recent.length > 0 && (
        <div class="row">
          {recent.map((game) => (
            <a class="button tall" href={playUrl(kind.id, game.id)}>
              Continue {game.title} <small>{when(game.updated)}</small>
            </a>
          ))}
        </div>
      )}
      <Setup begin={(title, game, opening) => open(newSave(kind, title, game, opening))} />
      <div class="row">
        <FileButton label="Open a saved file" onFiles={openFile} />
        <a class="button" href={url("games/")}>
          All saved games
        </a>
        {fileFault && (
          <p class="refusal" role="alert">
            {fileFault}
          </p>
        )}
      </div>
    </div>
  );
}
