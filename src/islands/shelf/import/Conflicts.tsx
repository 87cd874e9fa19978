import { joinWithAnd } from "#rules/words.ts";
import type { ImportOutcome } from "#state/shelf/import.ts";
import { describeLocalData } from "#state/shelf/local-data-backup.ts";
import { formatTime } from "../format-time.ts";
import importButtonStyles from "./ImportButton.module.css";

export type ImportConflict = Extract<ImportOutcome, { is: "clash" }>;

export function GameConflict({
  save,
  mine,
  part,
  decide,
}: ImportConflict & { decide(way: "keepBoth" | "replaceMine" | null): void }) {
  if (!mine.kind) return null;
  const later = Date.parse(save.updated) - Date.parse(mine.updated);
  const versions = [
    { place: "In this browser", ...mine, latest: later < 0 },
    { place: "In the file", ...save, part, latest: later > 0 },
  ];
  return (
    <div class={`${importButtonStyles.clash} card`} role="alert">
      <p>A different version of this game is already here.</p>
      <div class={importButtonStyles.versions}>
        {versions.map(({ place, title, part, updated, latest }) => (
          <div>
            <p class="eyebrow">{latest ? `${place}, the later` : place}</p>
            <b dir="auto">{title}</b>
            <p class="quiet">{`${part} · ${formatTime(updated)}`}</p>
          </div>
        ))}
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => decide("keepBoth")}>
          Keep both
        </button>
        <button type="button" onClick={() => decide("replaceMine")}>
          Replace mine
        </button>
        <button type="button" onClick={() => decide(null)}>
          Skip it
        </button>
      </div>
    </div>
  );
}

export function LocalDataConflict({
  names,
  decide,
}: {
  names: string[];
  decide(replace: boolean): void;
}) {
  const things = [...new Set(names.flatMap((name) => describeLocalData(name) ?? []))];
  return (
    <div class={`${importButtonStyles.clash} card`} role="alert">
      <p>{`This browser and the backup differ on your ${joinWithAnd(things)}.`}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => decide(false)}>
          Keep this browser's
        </button>
        <button type="button" onClick={() => decide(true)}>
          Use the backup's
        </button>
      </div>
    </div>
  );
}
