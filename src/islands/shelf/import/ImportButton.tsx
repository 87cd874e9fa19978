import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import type { Save } from "#saves/save.ts";
import type { ImportOutcome, StoredGame } from "#state/shelf/import.ts";
import type { LocalData } from "#state/shelf/local-data-backup.ts";
import { failureText } from "../notices.ts";
import {
  GameConflict,
  LocalDataConflict,
  type ConflictChoice,
  type ImportConflict,
} from "./Conflicts.tsx";
import { describeImport, describeOutcome } from "./report.ts";
import styles from "./ImportButton.module.css";

/** Importing needs every game's rules, so it is loaded when a file is picked. */
const loadImporter = () => import("#state/shelf/import.ts");

function FileButton({ label, onFiles }: { label: string; onFiles(files: File[]): void }) {
  return (
    <label class="button">
      {label}
      {/* No `accept`: a renamed save must still be offered. */}
      <input
        type="file"
        class="sr-only"
        multiple
        disabled={!useHydrated()}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

interface Props {
  label: string;
  /** Called when the file is a single game, and it is stored with nothing left out. */
  onStored?(game: StoredGame): void;
  /** Called when the file is a single game, and the browser would not store it. */
  onUnsaved?(save: Save): void;
  /** Buttons to show beside this one. */
  children: ComponentChildren;
}

/** Imports saves and backups, and reports what became of everything in them. */
export function ImportButton({ label, onStored, onUnsaved, children }: Props) {
  const [report, setReport] = useState<string[]>([]);
  const [isSingleGame, setSingleGame] = useState(false);
  const [conflicts, setConflicts] = useState<ImportConflict[]>([]);
  const [localDataConflicts, setLocalDataConflicts] = useState<LocalData>({});
  const conflictingNames = Object.keys(localDataConflicts);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (report.length) result.current?.scrollIntoView({ block: "nearest" });
  }, [report]);

  // An answered question is removed from the page, so the focus moves to the report first.
  const focusReport = () => result.current?.querySelector<HTMLElement>("[role=status]")?.focus();

  function notifyParent(outcome: ImportOutcome | undefined) {
    if (outcome?.is === "unsaved") onUnsaved?.(outcome.save);
    else if (outcome && "lostHistory" in outcome && !outcome.lostHistory) onStored?.(outcome.save);
  }

  async function importFiles(files: File[]) {
    setReport([`Reading ${files.map(({ name }) => `“${name}”`).join(", ")}…`]);
    const importer = await loadImporter().catch(() => undefined);
    if (!importer)
      return setReport(["Part of the site could not be loaded. Reload, and pick the file again."]);
    const imports = [];
    for (const file of files) imports.push(await importer.importFile(file));
    const games = imports.flatMap((imported) => imported.games);
    const isSingle = imports.length === 1 && !imports[0]?.isBackup;
    setReport(imports.flatMap(describeImport));
    setSingleGame(isSingle);
    setConflicts(games.filter((game) => game.is === "clash"));
    setLocalDataConflicts(Object.assign({}, ...imports.map((one) => one.localDataConflicts)));
    if (isSingle) notifyParent(games[0]);
  }

  async function resolveGame(conflict: ImportConflict, choice: ConflictChoice) {
    focusReport();
    const outcome = choice && (await (await loadImporter())[choice](conflict.save));
    if (outcome?.is !== "unsaved") setConflicts((all) => all.filter((other) => other !== conflict));
    if (!outcome) return setReport(["Nothing was changed."]);
    const replaced = choice === "replaceMine" && outcome.is === "added";
    setReport([
      describeOutcome(outcome, ""),
      ...(replaced ? ["Your version is among the deleted games."] : []),
    ]);
    if (isSingleGame && outcome.is === "added") notifyParent(outcome);
  }

  async function resolveLocalData(replace: boolean) {
    focusReport();
    const { importLocalData } = await loadImporter();
    const failure = replace && (await importLocalData(localDataConflicts, true)).storageFailure;
    if (failure) return setReport([failureText(failure)]);
    setLocalDataConflicts({});
    setReport([replace ? "They are now as the backup has them." : "Nothing was changed."]);
  }

  return (
    <>
      <div class="row">
        {children}
        <FileButton label={label} onFiles={importFiles} />
      </div>
      <div class={styles.result} ref={result}>
        <div role="status" class={report.length ? "notice" : undefined} tabIndex={-1}>
          {report.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
        {conflicts.map((conflict) => (
          <GameConflict
            key={conflict.save.id}
            {...conflict}
            onChoose={(choice) => resolveGame(conflict, choice)}
          />
        ))}
        {conflictingNames.length > 0 && (
          <LocalDataConflict names={conflictingNames} onChoose={resolveLocalData} />
        )}
      </div>
    </>
  );
}
