import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { GAMES } from "#games.ts";
import { range } from "#rules/dice.ts";
import type { StoryPassage } from "#saves/story/passages.ts";
import { creditOf, titleOf } from "#saves/story/story.ts";
import { PassageEditor } from "./PassageEditor.tsx";
import { MarginMark, PassageText, type IllustratedPassage } from "./PassageText.tsx";
import { InlineProse } from "./Prose.tsx";
import type { Editor, Opened } from "./use-editor.ts";
import { useRenderedChunks } from "./use-rendered-chunks.ts";
import type { IllustratedStory } from "./use-story.ts";
import styles from "./StoryDocument.module.css";

interface Props {
  /** Only what is to be read: see `approved`. */
  story: IllustratedStory;
  playUrl: string;
  hasDice: boolean;
  /** Without it the story is a page of its own, drawn whole, and its title is an h1. */
  editor?: Editor;
  opened?: Opened;
}

type Shared = Pick<Props, "editor" | "opened" | "hasDice">;

/** Where a tap fell in a passage's rows. The tap has just put the selection there. */
function caretIn({ rows }: StoryPassage): Opened["caret"] {
  const { anchorNode, anchorOffset = 0 } = getSelection() ?? {};
  const tapped = anchorNode instanceof Text && anchorNode.data;
  const row = tapped && rows.find(({ text }) => text.includes(tapped));
  return row ? { row: row.key, at: row.text.indexOf(tapped) + anchorOffset } : undefined;
}

interface BlockProps extends Shared {
  passage: IllustratedPassage;
  children?: ComponentChildren;
}

/** One passage with its mark. A tap opens it, and so does a button that only a keyboard shows. */
function Block({ passage, editor, opened, hasDice, children }: BlockProps) {
  const { key, kind, name, rows } = passage;
  const text = children ?? <PassageText passage={passage} Heading={editor ? "h3" : "h2"} />;
  const start = [name, rows[0]?.label, rows[0]?.text.slice(0, 40)].filter(Boolean).join(" ");
  // A drag that selects text also ends in a click, which must not open the editor.
  const onClick = () =>
    getSelection()?.toString() || editor?.open({ key, caret: caretIn(passage) });
  return (
    <div class={styles.block} data-kind={kind} tabIndex={editor && -1}>
      {editor && opened?.key === key ? (
        <PassageEditor passage={passage} opened={opened} editor={editor}>
          {text}
        </PassageEditor>
      ) : (
        <>
          <div class={editor && styles.editable} onClick={editor && onClick}>
            {text}
          </div>
          {editor && (
            <button
              type="button"
              class={styles.edit}
              aria-label={`Edit: ${start}`}
              onClick={() => editor.open({ key })}
            />
          )}
        </>
      )}
      {hasDice && <MarginMark passage={passage} />}
    </div>
  );
}

const [USUAL_CHUNK, CHUNKS_PER_GROUP] = [16, 8];

/**
 * The passages in chunks of a screen or two. A chunk begins at a heading or at certain ids, and not
 * at every nth passage, so that leaving one passage out does not change all the chunks after it.
 */
function chunksOf(passages: IllustratedPassage[]): IllustratedPassage[][] {
  const chunks: IllustratedPassage[][] = [];
  for (const passage of passages) {
    const last = chunks.at(-1);
    const begins = passage.entry % USUAL_CHUNK === 0 && passage.entry !== last?.at(-1)?.entry;
    if (!last || begins || passage.kind === "heading" || last.length > 2 * USUAL_CHUNK)
      chunks.push([passage]);
    else last.push(passage);
  }
  return chunks;
}

/** Draws again only when one of the passages changes, or is opened or closed. */
function useDrawn(passages: IllustratedPassage[], { opened, hasDice }: Shared, draw: () => VNode) {
  const open = opened && passages.some(({ key }) => key === opened.key) && opened;
  return useMemo(draw, [open || undefined, hasDice, ...passages]);
}

/** Consecutive passages, which are laid out only when in view. */
const Chunk = ({ passages, ...shared }: Shared & { passages: IllustratedPassage[] }) =>
  useDrawn(passages, shared, () => (
    <div class={styles.chunk}>
      {passages.map((passage) => (
        <Block key={passage.key} passage={passage} {...shared} />
      ))}
    </div>
  ));

/** Consecutive chunks, so that the browser passes over most of a long story at once. */
const Group = ({ chunks, ...shared }: Shared & { chunks: IllustratedPassage[][] }) =>
  useDrawn(chunks.flat(), shared, () => (
    <div class={styles.group}>
      {chunks.map((passages) => (
        <Chunk passages={passages} {...shared} />
      ))}
    </div>
  ));

function Cover({ story, editor, opened }: Pick<Props, "story" | "editor" | "opened">) {
  const { cover, cast, game } = story;
  const [, epigraph, ...captions] = cover.rows;
  const Title = editor ? "h2" : "h1";
  return (
    <header class={styles.cover} data-world={GAMES[game].world} data-theme="dark">
      {cover.art && <div class={styles.art}>{cover.art}</div>}
      <Block passage={cover} editor={editor} opened={opened} hasDice={false}>
        <Title dir="auto">{titleOf(story)}</Title>
        {epigraph?.text.trim() && (
          <p class={styles.epigraph} dir="auto">
            <InlineProse text={epigraph.text} />
          </p>
        )}
        {cast.length > 0 && (
          <ul class={styles.cast} aria-label="The cast">
            {cast.map(({ id, name, art }, at) => (
              <li key={id}>
                {art && <div class={styles.portrait}>{art}</div>}
                <p dir="auto">{name}</p>
                <p dir="auto">
                  <InlineProse text={captions[at]?.text ?? ""} />
                </p>
              </li>
            ))}
          </ul>
        )}
      </Block>
    </header>
  );
}

function LastPage({ story, playUrl, ...shared }: Props) {
  const { before, book, after, invitation } = creditOf(story);
  return (
    <footer class={styles.lastPage}>
      {story.ending.map((passage) => (
        <Block key={passage.key} passage={passage} {...shared} />
      ))}
      {!story.ending.length && <p class={styles.unfinished}>To be continued</p>}
      <p class={styles.credit}>
        {before}
        <cite>{book}</cite>
        {after}
        <a href={playUrl} data-address={playUrl}>
          {invitation}
        </a>
      </p>
    </footer>
  );
}

/** A game as a short story: a cover, one chapter for each part, and a last page. */
export function StoryDocument(props: Props) {
  const { story, hasDice, editor, opened } = props;
  const chunks = chunksOf(story.body);
  const renderedCount = useRenderedChunks(chunks.length);
  const shown = editor ? chunks.slice(0, renderedCount) : chunks;
  return (
    <article class={styles.root} data-part="story-document" data-dice={hasDice || undefined}>
      <Cover story={story} editor={editor} opened={opened} />
      {range(0, Math.ceil(shown.length / CHUNKS_PER_GROUP) - 1).map((nth) => (
        <Group
          chunks={shown.slice(nth * CHUNKS_PER_GROUP, (nth + 1) * CHUNKS_PER_GROUP)}
          editor={editor}
          opened={opened}
          hasDice={hasDice}
        />
      ))}
      {shown.length === chunks.length && <LastPage {...props} />}
    </article>
  );
}
