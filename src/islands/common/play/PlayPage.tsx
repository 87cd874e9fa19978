import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Line } from "../../../rules/move.ts";
import { download } from "../../../state/download.ts";
import { readFile } from "../../../state/saves/import.ts";
import { GAMES } from "../../../state/saves/keys.ts";
import { askToPersist } from "../../../state/saves/persistence.ts";
import { recentGames } from "../../../state/saves/recent.ts";
import { newId, newSave, type Save } from "../../../state/saves/save.ts";
import { openSession, type Session } from "../../../state/saves/session.ts";
import { takeDown } from "../../../state/saves/shelf.ts";
import { playUrl, url } from "../../../state/site.ts";
import { read } from "../../../state/storage.ts";
import { FileButton } from "../FileButton.tsx";
import { when } from "../when.ts";
import { Playing, type Screen } from "./Playing.tsx";

export type Begin<Game> = (title: string, game: Game, opening: Line[]) => void;

interface Props<Game, Move> {
  screen: Screen<Game, Move>;
  Setup: FunctionComponent<{ begin: Begin<Game> }>;
}

/** Opens the game that the address names, or else offers to start one. */
export function PlayPage<Game, Move extends { type: string }>({
  screen,
  Setup,
}: Props<Game, Move>) {
  const { kind } = screen;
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
  if (session) return <Playing screen={screen} session={session} />;

  function open(save: Save<Game>) {
    void askToPersist();
    setSession(openSession(kind, save, null));
    scrollTo(0, 0);
  }
  async function openFile([file]: File[]) {
    if (!file) return;
    const imported = await readFile(file, [kind]);
    const [save, another] = imported.ok ? imported.saves : [];
    if (save && !another) open(read(GAMES + save.id) ? { ...save, id: newId() } : save);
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
