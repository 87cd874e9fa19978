import { useStore } from "@nanostores/preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import { FloatingNotices, Notice } from "#islands/kit/notices/FloatingNotices.tsx";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import { connectionProblem } from "./connection-messages.ts";
import type { AnyMove } from "./sharing.ts";

/** Long enough for a reload or a waking phone to come back unremarked. */
const GRACE_MS = 2500;

/** A notice of something that has lasted. Put away, it stays away until it has passed. */
function DelayedNotice({ text, children }: { text: string; children?: ComponentChildren }) {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!shown) return null;
  return (
    <FloatingNotices>
      <Notice role="status">
        <p dir="auto">{text}</p>
        {children}
        <IconButton icon="close" label="Dismiss" onClick={() => setShown(false)} />
      </Notice>
    </FloatingNotices>
  );
}

interface Props<Game, Move extends AnyMove> {
  table: SharedTable<Game, Move>;
  desk: StoryDesk<Game, Move>;
  /** A drawer is open that says these things itself. */
  quiet: boolean;
  /** A player whom the game waits for, and for whom no device acts. */
  absent?: string;
  standIn(): void;
}

export function TableNotices<Game, Move extends AnyMove>(props: Props<Game, Move>) {
  const { table, desk, quiet, absent, standIn } = props;
  const state = useStore(table.$state);
  const { crossed } = useStore(table.visit.$state).value;
  const trouble = connectionProblem(state, table.invitation);
  const dismiss = () => table.note({ crossed: null });
  function addToStory(words: string[]) {
    desk.editProse(desk.addProse(desk.save.journal.at(-1)?.id ?? 0), words.join("\n\n"));
    dismiss();
  }

  if (crossed)
    return (
      <FloatingNotices>
        <Notice role="alert">
          <p>Your move crossed with one from another device, and that one stands.</p>
          {crossed.length > 0 && (
            <>
              <p dir="auto">{`Your words are kept: “${crossed.join("” “")}”`}</p>
              <button type="button" onClick={() => addToStory(crossed)}>
                Add them to the story
              </button>
            </>
          )}
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </Notice>
      </FloatingNotices>
    );
  if (quiet) return null;
  if (trouble)
    return (
      <DelayedNotice key={trouble} text={`${trouble} The game is saved here.`}>
        {state.newer && (
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        )}
      </DelayedNotice>
    );
  if (absent === undefined) return null;
  return (
    <DelayedNotice key={absent} text={`${absent} is not connected.`}>
      <button type="button" dir="auto" onClick={standIn}>{`Play for ${absent}`}</button>
    </DelayedNotice>
  );
}
