import { Component, Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { Line } from "../../../rules/move.ts";
import type { Part } from "../../../saves/journal.ts";
import { blocksOf, type Block, type Tale } from "../../../saves/tale.ts";
import { Dice } from "../kit/Die.tsx";
import { Icon } from "../kit/Icon.tsx";
import { Passage, type Pen } from "./Passage.tsx";
import { Prose } from "./Prose.tsx";
import "./Chapter.css";

export interface Editing {
  pen: Pen;
  /** Whether the places to write are shown. A passage can be tapped either way. */
  shown: boolean;
  /** The entry that is open for writing. */
  open: number | undefined;
}

interface Props extends Pick<Tale, "mechanics" | "ending"> {
  part: Part;
  Heading: "h2" | "h3";
  editing?: Editing;
}

const Notes = ({ lines }: { lines: Line[] }) => (
  <p class="pages-notes" role="note">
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
    return <Passage id={block.entry} text={block.text} {...editing} />;
  return (
    <div class={`pages-text pages-${block.is}`}>
      <Prose text={block.text} />
    </div>
  );
}

/** It is drawn again only when its own words change. */
const Stretch = ({ block, editing }: { block: Block; editing?: Editing }) =>
  useMemo(
    () => drawn(block, editing),
    [
      block.is,
      editing?.shown,
      editing?.open === block.entry,
      ...(block.is === "notes" ? block.lines : [block.text]),
    ],
  );

/** All that a chapter is drawn from. */
const madeOf = ({ part: { entries }, mechanics, ending, editing }: Props) => [
  mechanics,
  ending?.verdict,
  editing?.shown,
  entries.find(({ id }) => id === editing?.open),
  entries.length,
  ...entries,
];

/** Typing in a long story redraws only the chapter that is being written in. */
export class Chapter extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    const now = madeOf(this.props);
    return madeOf(next).some((part, at) => part !== now[at]);
  }

  render({ part, Heading, editing, ...tale }: Props) {
    const blocks = blocksOf(part.entries, tale);
    if (!blocks.length) return null;
    const leavesRoom = ({ is, entry }: Block, next?: Block) =>
      is !== "prose" && next?.is !== "prose" && next?.entry !== entry;
    return (
      <section class="pages-chapter">
        <Heading>{part.heading}</Heading>
        {blocks.map((block, at) => (
          <Fragment key={block.is === "prose" ? block.entry : `${block.entry} ${at}`}>
            <Stretch block={block} editing={editing} />
            {editing?.shown && leavesRoom(block, blocks[at + 1]) && (
              <button
                type="button"
                class="passage-gap"
                onClick={() => editing.pen.add(block.entry)}
              >
                <Icon name="plus" />
                Write here
              </button>
            )}
          </Fragment>
        ))}
      </section>
    );
  }
}
