import { Fragment, type ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import type { Line } from "#rules/move.ts";
import type { Block } from "#saves/story/story.ts";
import { Passage } from "./Passage.tsx";
import { Prose } from "./Prose.tsx";
import styles from "./StoryChunk.module.css";

/** Changes a story's prose. Memoized chunks hold on to it, so it must be a stable object. */
export interface ProseEditor {
  open(entry: number | undefined): void;
  add(after: number): void;
  write(entry: number, prose: string): void;
}

export interface Editing {
  pen: ProseEditor;
  /** Whether the places to write are shown. A passage can be tapped either way. */
  shown: boolean;
  /** The entry that is open for writing. */
  open: number | undefined;
}

interface Props {
  blocks: Block[];
  /** The block that follows on the next leaf of the chapter. */
  next?: Block;
  editing?: Editing;
  /** The chapter's heading, on its first leaf. */
  children: ComponentChildren;
}

const Notes = ({ lines }: { lines: Line[] }) => (
  <p class={styles.notes} role="note">
    {lines.map(({ text, dice }) => (
      <span>
        {dice && <Dice faces={dice} />} <bdi>{text}</bdi>{" "}
      </span>
    ))}
  </p>
);

function drawn(block: Block, editing?: Editing) {
  if (block.is === "notes") return <Notes lines={block.lines} />;
  if (block.is === "prose" && editing)
    return (
      <Passage
        class={styles.text}
        text={block.text}
        onChange={(prose) => editing.pen.write(block.entry, prose)}
        open={editing.open === block.entry}
        onToggle={(open) => editing.pen.open(open ? block.entry : undefined)}
        showEditButton={editing.shown}
      />
    );
  return (
    <div class={styles.text} data-narration={block.is === "told" || undefined}>
      <Prose text={block.text} />
    </div>
  );
}

const leavesRoom = ({ is, entry }: Block, next?: Block) =>
  is !== "prose" && next?.is !== "prose" && next?.entry !== entry;

/** All that a block is drawn from. */
const madeOf = (block: Block, editing?: Editing) => [
  block.is,
  block.entry,
  block.entry === editing?.open,
  ...(block.is === "notes" ? block.lines : [block.text]),
];

/** A stretch of a chapter. It is laid out only when in sight, and drawn again only when it changes. */
export function StoryChunk({ blocks, next, editing, children }: Props) {
  const text = useMemo(
    () =>
      blocks.map((block, at) => (
        <Fragment key={block.is === "prose" ? block.entry : `${block.entry} ${at}`}>
          {drawn(block, editing)}
          {editing?.shown && leavesRoom(block, blocks[at + 1] ?? next) && (
            <button
              type="button"
              class={styles.writeHere}
              onClick={() => editing.pen.add(block.entry)}
            >
              <Icon name="plus" />
              Write here
            </button>
          )}
        </Fragment>
      )),
    [editing?.shown, next?.is, next?.entry, ...blocks.flatMap((block) => madeOf(block, editing))],
  );
  return (
    <div class={styles.root}>
      {children}
      {text}
    </div>
  );
}
