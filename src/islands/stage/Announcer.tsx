import type { JournalEntryData } from "#saves/save.ts";

/** Reads the latest move out to a screen reader. */
export function Announcer({ journal }: { journal: JournalEntryData[] }) {
  const latest = journal.findLast(({ lines }) => lines);
  return (
    <div class="sr-only" role="status">
      <p key={latest?.id}>
        {latest?.lines?.map(({ text, dice = [] }) => [text, ...dice].join(" ")).join(" ")}
      </p>
    </div>
  );
}
