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
  editor: ProseEditor;
  /** Shows the Edit and "Write here" buttons. A tap opens a passage either way. */
  showControls: boolean;
  /** The entry that is open for writing. */
  open: number | undefined;
}

interface Props {
  blocks: Block[];
  /** The first block of the chapter's next chunk. */
  next?: Block;
  editing?: Editing;
  /** The chapter's heading, if this is its first chunk. */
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

function renderBlock(block: Block, editing?: Editing) {
  if (block.is === "notes") return <Notes lines={block.lines} />;
  if (block.is === "prose" && editing)
    return (
      <Passage
        class={styles.text}
        text={block.text}
        onChange={(prose) => editing.editor.write(block.entry, prose)}
        open={editing.open === block.entry}
        onToggle={(open) => editing.editor.open(open ? block.entry : undefined)}
        showEditButton={editing.showControls}
      />
    );
  return (
    <div class={styles.text} data-narration={block.is === "narration" || undefined}>
      <Prose text={block.text} />
    </div>
  );
}

const canWriteAfter = ({ is, entry }: Block, next?: Block) =>
  is !== "prose" && next?.is !== "prose" && next?.entry !== entry;

/** The values that a block's rendering depends on. */
const dependenciesOf = (block: Block, editing?: Editing) => [
  block.is,
  block.entry,
  block.entry === editing?.open,
  ...(block.is === "notes" ? block.lines : [block.text]),
];

/**
 * Some consecutive blocks of a chapter. They are laid out only when in view, and rendered again
 * only when they change.
 */
export function StoryChunk({ blocks, next, editing, children }: Props) {
  const text = useMemo(
    () =>
      blocks.map((block, at) => (
        <Fragment key={block.is === "prose" ? block.entry : `${block.entry} ${at}`}>
          {renderBlock(block, editing)}
          {editing?.showControls && canWriteAfter(block, blocks[at + 1] ?? next) && (
            <button
              type="button"
              class={styles.writeHere}
              onClick={() => editing.editor.add(block.entry)}
            >
              <Icon name="plus" />
              Write here
            </button>
          )}
        </Fragment>
      )),
    [
      editing?.showControls,
      next?.is,
      next?.entry,
      ...blocks.flatMap((block) => dependenciesOf(block, editing)),
    ],
  );
  return (
    <div class={styles.root}>
      {children}
      {text}
    </div>
  );
}
