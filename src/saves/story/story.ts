import type { Line } from "#rules/move.ts";
import { storyOf } from "../journal/journal.ts";
import type { JournalEntryData, Save } from "../save.ts";

/** The title page and the ending that a game supplies for its story. `Art` is a picture. */
export interface StoryCover<Art = unknown> {
  /** For the title page: a picture drawn as inline SVG, and a line under the title. */
  art?: Art;
  epigraph?: string;
  cast: { name: string; about: string; art?: Art }[];
  /** Only once the game is over. */
  ending?: { verdict: string; fates: { who: string; fate: string; won?: boolean }[] };
}

/** A story as it is set on screen, on paper and in every file. */
export interface Story<Art = unknown> extends StoryCover<Art> {
  title: string;
  /** The name of the game that it was played with. */
  book: string;
  parts: { heading: string; entries: JournalEntryData[] }[];
  mechanics: boolean;
}

export const buildStory = <Art>(
  save: Save,
  book: { name: string; headingOf(part: string): string },
  cover: StoryCover<Art>,
  mechanics: boolean,
  open?: number,
): Story<Art> => ({
  ...cover,
  epigraph: cover.epigraph?.trim(),
  cast: cover.cast.filter(({ name }) => name.trim()),
  title: save.title.trim() || book.name,
  book: book.name,
  parts: storyOf(save.journal, true, open).map(({ id, entries }) => ({
    heading: book.headingOf(id),
    entries,
  })),
  mechanics,
});

/** One block of a chapter. `entry` is the id of the last journal entry in it. */
export type Block = { entry: number } & (
  { is: "prose" | "narration"; text: string } | { is: "notes"; lines: Line[] }
);

/** The player's prose, the moves' narration, and the mechanics between them gathered into notes. */
export function blocksOf(
  entries: JournalEntryData[],
  { mechanics, ending }: Pick<Story, "mechanics" | "ending">,
): Block[] {
  const blocks: Block[] = [];
  for (const { id, prose, lines = [] } of entries) {
    if (prose !== undefined) blocks.push({ is: "prose", entry: id, text: prose });
    for (const line of lines) {
      const last = blocks.at(-1);
      // The verdict is said once, on the ending's card.
      if (line.text === ending?.verdict || !line.text.trim()) continue;
      if (line.story) {
        if (last?.is === "narration" && last.entry === id) last.text += ` ${line.text}`;
        else blocks.push({ is: "narration", entry: id, text: line.text });
      } else if (last?.is === "notes") {
        last.lines.push(line);
        last.entry = id;
      } else if (mechanics) blocks.push({ is: "notes", entry: id, lines: [line] });
    }
  }
  return blocks;
}

const BLOCKS_PER_CHUNK = 24;

/** Every chapter's blocks, cut into chunks of a screen or two. `next` follows in the same chapter. */
export const chunksOf = (story: Story) =>
  story.parts.flatMap(({ entries }, part) => {
    const all = blocksOf(entries, story);
    return Array.from({ length: Math.ceil(all.length / BLOCKS_PER_CHUNK) }, (_, nth) => {
      const end = (nth + 1) * BLOCKS_PER_CHUNK;
      return { part, blocks: all.slice(end - BLOCKS_PER_CHUNK, end), next: all[end] };
    });
  });

/** Each person's fates under their name, in the order in which they first come. */
export const fatesByPerson = ({ fates }: NonNullable<Story["ending"]>) =>
  [...new Set(fates.map(({ who }) => who))].map((who) => ({
    who,
    fates: fates.filter((fate) => fate.who === who),
  }));
