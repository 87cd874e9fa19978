import { joinWithAnd } from "#rules/words.ts";
import type { ImportOutcome } from "#state/shelf/import.ts";
import { describeLocalData } from "#state/shelf/local-data-backup.ts";
import { formatTime } from "../format-time.ts";
import styles from "./ImportButton.module.css";

export type ImportConflict = Extract<ImportOutcome, { is: "clash" }>;

export type ConflictChoice = "keepBoth" | "replaceMine" | null;

export function GameConflict({
  save,
  mine,
  part,
  onChoose,
}: ImportConflict & { onChoose(choice: ConflictChoice): void }) {
  if (!mine.kind) return null;
  const fileIsLaterBy = Date.parse(save.updated) - Date.parse(mine.updated);
  const versions = [
    { place: "In this browser", ...mine, isLatest: fileIsLaterBy < 0 },
    { place: "In the file", ...save, part, isLatest: fileIsLaterBy > 0 },
  ];
  return (
    <div class={`${styles.conflict} card`} role="alert">
      <p>A different version of this game is already here.</p>
      <div class={styles.versions}>
        {versions.map(({ place, title, part, updated, isLatest }) => (
          <div>
            <p class="eyebrow">{isLatest ? `${place}, the later` : place}</p>
            <b dir="auto">{title}</b>
            <p class="quiet">{`${part} · ${formatTime(updated)}`}</p>
          </div>
        ))}
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => onChoose("keepBoth")}>
          Keep both
        </button>
        <button type="button" onClick={() => onChoose("replaceMine")}>
          Replace mine
        </button>
        <button type="button" onClick={() => onChoose(null)}>
          Skip it
        </button>
      </div>
    </div>
  );
}

export function LocalDataConflict({
  names,
  onChoose,
}: {
  names: string[];
  onChoose(replace: boolean): void;
}) {
  const descriptions = [...new Set(names.flatMap((name) => describeLocalData(name) ?? []))];
  return (
    <div class={`${styles.conflict} card`} role="alert">
      <p>{`This browser and the backup differ on your ${joinWithAnd(descriptions)}. Only one version can stay.`}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => onChoose(false)}>
          Keep this browser's
        </button>
        <button type="button" onClick={() => onChoose(true)}>
          Use the backup's
        </button>
      </div>
    </div>
  );
}
