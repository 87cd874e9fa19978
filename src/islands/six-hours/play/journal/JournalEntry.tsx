import { useState } from "preact/hooks";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { Passage } from "#islands/story/Passage.tsx";
import type { Line } from "#rules/move.ts";
import { withoutFullStop } from "#rules/words.ts";
import type { JournalEntryData } from "#saves/save.ts";
import styles from "./JournalEntry.module.css";

/** The moves whose first line is the title of a scene. */
const OPENS_A_SCENE = ["roll-event", "pick-event"];

/** A move's mechanical lines, joined into one note. */
const Notes = ({ lines }: { lines: Line[] }) => (
  <p class={styles.note}>
    {lines.map(({ text, dice }) => (
      <>
        <span dir="auto">{text}</span> {dice && <Dice faces={dice} />}{" "}
      </>
    ))}
  </p>
);

/** A settled roll: each stake with its die, and a disclosure with the roll's earlier lines. */
const SettledRoll = ({ lines, rollLines }: { lines: Line[]; rollLines: Line[] }) => (
  <div class={styles.roll}>
    {lines.map(({ text, dice }) => (
      <p>
        {dice && <Dice faces={dice} />}
        <span dir="auto">{text}</span>
      </p>
    ))}
    <details>
      <summary>How it was rolled</summary>
      <Notes lines={rollLines} />
    </details>
  </div>
);

/** Groups consecutive mechanical lines. Each story line is a group of its own. */
function runsOf(lines: Line[]): [Line, ...Line[]][] {
  const runs: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run && !run[0].story && !line.story) run.push(line);
    else runs.push([line]);
  }
  return runs;
}

function ProseEntry({ prose, onChange }: { prose: string; onChange(prose: string): void }) {
  const [open, setOpen] = useState(false);
  if (!open && !prose.trim()) return null;
  return <Passage plain text={prose} onChange={onChange} open={open} onToggle={setOpen} />;
}

interface Props {
  entry: JournalEntryData;
  /** For a settled roll, the lines of the moves that led up to it. */
  rollLines: Line[];
  onEdit(prose: string): void;
}

export function JournalEntry({ entry: { prose, move, lines = [] }, rollLines, onEdit }: Props) {
  if (prose !== undefined) return <ProseEntry prose={prose} onChange={onEdit} />;
  const settles = move?.type === "settle";
  const titled = OPENS_A_SCENE.includes(move?.type ?? "");
  return (
    <div class={styles.root}>
      {settles && <SettledRoll lines={lines.filter(({ story }) => !story)} rollLines={rollLines} />}
      {runsOf(lines.filter(({ story }) => story || !settles)).map((run) =>
        run[0].story ? (
          <p class={titled ? styles.event : styles.narration} dir="auto">
            {titled ? withoutFullStop(run[0].text) : run[0].text}
          </p>
        ) : (
          <Notes lines={run} />
        ),
      )}
    </div>
  );
}
