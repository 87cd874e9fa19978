import { useStore } from "@nanostores/preact";
import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import type { Line } from "#rules/move.ts";
import { newSave, type GameDefinition, type Save } from "#saves/save.ts";
import { playUrl } from "#site.ts";
import { sessionDesk, type StoryDesk } from "#state/desk/story-desk.ts";
import type { Session } from "#state/session.ts";
import { download } from "#state/shelf/download.ts";
import { openGame, startGame, type NotOpened, type Opened } from "#state/shelf/shelf.ts";
import { SaveNotices } from "./SaveNotices.tsx";
import { SetupFrame } from "./SetupFrame.tsx";

export type StartGame<Game> = (title: string, game: Game, opening: Line[]) => void;

interface Props<Game, Move> {
  definition: GameDefinition<Game, Move>;
  Stage: FunctionComponent<{ desk: StoryDesk<Game, Move>; session: Session<Game> }>;
  Setup: FunctionComponent<{ begin: StartGame<Game> }>;
  /** A game that is open already, to play in place of the one that the address names. */
  opened?: Session<Game>;
}

function OpenGame<Game, Move extends { type: string }>({
  definition,
  Stage,
  session,
}: Omit<Props<Game, Move>, "Setup"> & { session: Session<Game> }) {
  const state = useStore(session.$state);
  const { id } = state.save;
  useLayoutEffect(() => history.replaceState(null, "", playUrl(definition.id, id)), [id]);
  return (
    <>
      <Stage desk={sessionDesk(definition, session)} session={session} />
      <SaveNotices session={session} state={state} />
    </>
  );
}

function whyNotOpened(found: NotOpened | null): string {
  if (!found)
    return "That game is not saved in this browser. It may have been erased, or played on another device.";
  return "failure" in found
    ? `The game could not be opened, because ${STORAGE_FAILURE_TEXT[found.failure]}. Nothing has been erased.`
    : `This game cannot be opened. ${found.reason} Nothing has been erased.`;
}

function NotOpenedNotice({ id, found }: { id: string; found: NotOpened | null }) {
  return (
    <div class="notice row" role="alert">
      <p class="grow">{whyNotOpened(found)}</p>
      {found && "failure" in found && (
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
      )}
      {found && "text" in found && (
        <button type="button" onClick={() => download(`${id}.json`, found.text)}>
          Download it
        </button>
      )}
    </div>
  );
}

/** Opens the game that the address names, or else offers to start one. */
export function PlayPage<Game, Move extends { type: string }>({
  definition,
  Stage,
  Setup,
  opened,
}: Props<Game, Move>) {
  const [id] = useState(() => (opened ? null : new URLSearchParams(location.search).get("game")));
  const [found, setFound] = useState<Opened<Game> | null | "opening">(id ? "opening" : null);
  const [started, setStarted] = useState<Session<Game> | null>(null);
  const session = opened ?? started ?? (found !== "opening" && found?.ok ? found.session : null);
  useLayoutEffect(() => {
    if (id) void openGame(definition, id).then(setFound);
  }, []);
  useLayoutEffect(() => {
    if (started) document.querySelector<HTMLElement>("[data-step]")?.focus({ preventScroll: true });
  }, [started]);
  if (session) return <OpenGame definition={definition} Stage={Stage} session={session} />;
  if (found === "opening") return null;

  function start(save: Save<Game>) {
    setStarted(startGame(definition, save));
    scrollTo(0, 0);
  }
  return (
    <SetupFrame
      gameId={definition.id}
      notice={id && !found?.ok && <NotOpenedNotice id={id} found={found} />}
      playUnsaved={(save) => start(save as Save<Game>)}
    >
      <Setup begin={(title, game, opening) => start(newSave(definition, title, game, opening))} />
    </SetupFrame>
  );
}
