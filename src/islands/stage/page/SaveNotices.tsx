import { useState } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import { FloatingNotices, FoldedNotice, Notice } from "#islands/kit/notices/FloatingNotices.tsx";
import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import { url } from "#site.ts";
import type { SaveEvent, Session, SessionState } from "#state/session.ts";
import { exportSave } from "#state/shelf/download.ts";

const EVENT_TEXT: Record<SaveEvent, (title: string) => string> = {
  forked: (title) =>
    `Another tab changed this game at the same moment, so both versions are kept. This one is now “${title}”.`,
  deleted: () => "This game has been deleted from your saved games. Playing on saves it again.",
  cleared: () =>
    "This browser's data for the site was cleared. This tab now holds the only copy of the game.",
  "saved-again": () =>
    "This browser's data for the site was cleared. This game is saved again, but any others are gone.",
  "lost-history": () =>
    "This game's undo steps were damaged, so it has opened without them. The story is whole.",
};

interface Props<Game> {
  session: Session<Game>;
  state: SessionState<Game>;
}

function NotSaved<Game>({ state: { save, storageFailure: failure } }: Props<Game>) {
  const [folded, setFolded] = useState(false);
  if (!failure) return null;
  if (folded) return <FoldedNotice onClick={() => setFolded(false)}>Not saving</FoldedNotice>;
  return (
    <Notice role="alert">
      <p>{`Not saving: ${STORAGE_FAILURE_TEXT[failure]}. Play on, but export the game before you close this tab.`}</p>
      {failure === "full" && (
        <a class="button" href={url("games/")} target="_blank">
          Make room
        </a>
      )}
      <button type="button" onClick={() => exportSave(save)}>
        Export
      </button>
      <IconButton icon="minus" label="Fold this notice" onClick={() => setFolded(true)} />
    </Notice>
  );
}

function SaveEventNotice<Game>({ session, state: { save, saveEvent } }: Props<Game>) {
  if (!saveEvent) return null;
  const isOnlyInThisTab = saveEvent === "deleted" || saveEvent === "cleared";
  return (
    <Notice role="alert">
      <p>{EVENT_TEXT[saveEvent](save.title)}</p>
      {isOnlyInThisTab && (
        <button type="button" class="primary" onClick={session.saveAgain}>
          Save it again
        </button>
      )}
      {(isOnlyInThisTab || saveEvent === "saved-again") && (
        <button type="button" onClick={() => exportSave(save)}>
          Export
        </button>
      )}
      {saveEvent === "forked" && (
        <a class="button" href={url("games/")} target="_blank">
          See both
        </a>
      )}
      {!isOnlyInThisTab && (
        <IconButton icon="close" label="Dismiss" onClick={session.dismissSaveEvent} />
      )}
    </Notice>
  );
}

export function SaveNotices<Game>(props: Props<Game>) {
  const { storageFailure, saveEvent } = props.state;
  if (!storageFailure && !saveEvent) return null;
  return (
    <FloatingNotices>
      {storageFailure ? <NotSaved {...props} /> : <SaveEventNotice {...props} />}
    </FloatingNotices>
  );
}
