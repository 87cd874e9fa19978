import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { playUrl } from "#site.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import type { TableNotice } from "#sync/stored-table.ts";
import { CATCHING_UP } from "../connection-messages.ts";
import type { AnyMove } from "../sharing.ts";
import { NoticeStrip } from "./NoticeStrip.tsx";
import styles from "./StoredNotice.module.css";

interface Props<Game, Move extends AnyMove, Type = TableNotice["type"]> {
  notice: Extract<TableNotice, { type: Type }>;
  table: SharedTable<Game, Move>;
  desk: StoryDesk<Game, Move>;
  /** Several people play, and nobody has chosen between their branches. */
  hasSeats: boolean;
}

function Crossed<Game, Move extends AnyMove>({
  notice,
  table,
  desk,
}: Props<Game, Move, "crossed">) {
  const { isUndo, move, words } = notice;
  const dismiss = () => table.dismiss(notice);
  function addToStory() {
    desk.editProse(desk.addProse(desk.save.journal.at(-1)?.id ?? 0), words.join("\n\n"));
    dismiss();
  }
  const text = [
    `Another device moved first, so your ${isUndo ? "Undo" : "move"} was not made${move ? `: “${move}”` : "."}`,
    words.length ? `Your words are kept: “${words.join("” “")}”` : "",
  ];
  return (
    <NoticeStrip role="alert" text={text.join(" ").trim()} onDismiss={dismiss}>
      {words.length > 0 && (
        <button type="button" onClick={addToStory}>
          Add them to the story
        </button>
      )}
    </NoticeStrip>
  );
}

function Parted<Game, Move extends AnyMove>({
  notice,
  table,
  desk,
  hasSeats,
}: Props<Game, Move, "parted">) {
  const [open, setOpen] = useState(false);
  const [refusal, setRefusal] = useState("");
  const dismiss = () => table.dismiss(notice);
  async function bringTable() {
    const adopt = await table.branches.adoption(notice.copy);
    if (!adopt) return setRefusal("That saved game is no longer in this browser.");
    if (table.$state.get().catchingUp) return setRefusal(CATCHING_UP);
    table.edit(adopt);
    dismiss();
  }
  const copy = playUrl(desk.gameId, notice.copy);
  const saved =
    notice.moves === 1
      ? "The move made here is in your saved games."
      : `The ${notice.moves} moves made here are in your saved games.`;
  if (!hasSeats)
    return (
      <NoticeStrip
        role="alert"
        text={`The game goes on from your other device. ${saved}`}
        onDismiss={dismiss}
      >
        <a class="button" href={copy}>
          Open
        </a>
      </NoticeStrip>
    );
  return (
    <>
      <NoticeStrip role="alert" text={`The table went another way. ${saved}`} onDismiss={dismiss}>
        <button type="button" onClick={() => setOpen(true)}>
          See it
        </button>
      </NoticeStrip>
      {open && (
        <Drawer title="What was played here" onClose={() => setOpen(false)}>
          {notice.played.length > 0 && (
            <ul class={styles.played} aria-label="Its last moves" tabIndex={0}>
              {notice.played.map((move) => (
                <li dir="auto">{move}</li>
              ))}
            </ul>
          )}
          <p class="quiet">The whole table can go on from here instead. Undo takes that back.</p>
          {refusal && (
            <p class="refusal" role="alert">
              {refusal}
            </p>
          )}
          <button type="button" class="primary" onClick={bringTable}>
            Bring the table to it
          </button>
          <a class="button" href={copy}>
            Open it as a game of its own
          </a>
        </Drawer>
      )}
    </>
  );
}

function Merged<Game, Move extends AnyMove>({ notice, table, desk }: Props<Game, Move, "merged">) {
  const [open, setOpen] = useState(false);
  const dismiss = () => table.dismiss(notice);
  const passage = desk.save.journal.findLast(({ id }) => id === notice.passage);
  function restoreMine() {
    desk.editProse(passage?.id ?? desk.addProse(notice.passage), notice.mine);
    dismiss();
  }
  return (
    <>
      <NoticeStrip
        role="alert"
        text="A passage was edited both here and on another device."
        onDismiss={dismiss}
      >
        <button type="button" onClick={() => setOpen(true)}>
          Compare
        </button>
      </NoticeStrip>
      {open && (
        <Drawer title="One passage, edited twice" onClose={() => setOpen(false)}>
          <p class="eyebrow">As you wrote it here</p>
          <p dir="auto">{notice.mine}</p>
          {passage && (
            <TextField
              long
              label="With both edits, as it now stands"
              value={passage.prose ?? ""}
              onChange={(prose) => desk.editProse(passage.id, prose)}
            />
          )}
          <button type="button" class="primary" onClick={dismiss}>
            Keep it as it stands
          </button>
          <button type="button" onClick={restoreMine}>
            {passage ? "Use mine instead" : "Add mine to the story"}
          </button>
        </Drawer>
      )}
    </>
  );
}

/** Tells the player what became of a move or of words. It is stored until it is dismissed. */
export function StoredNotice<Game, Move extends AnyMove>({ notice, ...props }: Props<Game, Move>) {
  if (notice.type === "crossed") return <Crossed {...props} notice={notice} />;
  if (notice.type === "parted") return <Parted {...props} notice={notice} />;
  return <Merged {...props} notice={notice} />;
}
