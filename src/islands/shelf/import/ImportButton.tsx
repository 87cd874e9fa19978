import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import type { Save } from "#saves/save.ts";
import { importFile, keepBoth, replaceMine, type ImportOutcome } from "#state/shelf/import.ts";
import { restoreLocalData, type LocalData } from "#state/shelf/local-data-backup.ts";
import { FileButton } from "../FileButton.tsx";
import { GameConflict, LocalDataConflict, type ImportConflict } from "./Conflicts.tsx";
import { describeImport, describeOutcome } from "./report.ts";
import styles from "./ImportButton.module.css";

interface Props {
  label: string;
  /** Called when a file is one whole game. `stored` is false if the browser would not keep it. */
  onGame?(save: Save, stored: boolean): void;
  /** Buttons that stand beside this one. */
  children: ComponentChildren;
}

/** Takes saves and backups, on any page, and says what became of all that was in them. */
export function ImportButton({ label, onGame, children }: Props) {
  const [said, say] = useState<string[]>([]);
  const [clashes, setClashes] = useState<(ImportConflict & { alone: boolean })[]>([]);
  const [keptClashes, setKeptClashes] = useState<LocalData>({});
  const keptNames = Object.keys(keptClashes);
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (said.length) answer.current?.scrollIntoView({ block: "nearest" });
  }, [said]);

  // A question goes once it is answered, and would take the focus with it.
  const focusAnswer = () => answer.current?.querySelector<HTMLElement>("[role=status]")?.focus();

  function offer(outcome: ImportOutcome | undefined) {
    if (outcome?.is === "unsaved") onGame?.(outcome.save, false);
    else if (outcome && "lostHistory" in outcome && !outcome.lostHistory)
      onGame?.(outcome.save, true);
  }
  async function take(files: File[]) {
    say([`Reading ${files.map(({ name }) => `“${name}”`).join(", ")}…`]);
    const all = [];
    for (const file of files) all.push(await importFile(file));
    const games = all.flatMap((imported) => imported.games);
    const alone = all.length === 1 && !all[0]?.isBackup;
    say(all.flatMap(describeImport));
    setClashes(games.flatMap((game) => (game.is === "clash" ? { ...game, alone } : [])));
    setKeptClashes(Object.assign({}, ...all.map((imported) => imported.keptClashes)));
    if (alone) offer(games[0]);
  }
  async function decide(clash: (typeof clashes)[number], way: "keepBoth" | "replaceMine" | null) {
    focusAnswer();
    const outcome = way && (await { keepBoth, replaceMine }[way](clash.save));
    if (outcome?.is !== "unsaved") setClashes((all) => all.filter((other) => other !== clash));
    if (!outcome) return say(["Nothing was changed."]);
    const replaced = way === "replaceMine" && outcome.is === "added";
    say([
      describeOutcome(outcome, ""),
      ...(replaced ? ["Your version is among the deleted games."] : []),
    ]);
    if (clash.alone && outcome.is === "added") offer(outcome);
  }
  function decideKept(replace: boolean) {
    focusAnswer();
    const trouble = replace && restoreLocalData(keptClashes, true).trouble;
    if (trouble) return say([`That did not work, because ${STORAGE_FAILURE_TEXT[trouble]}.`]);
    setKeptClashes({});
    say([replace ? "They are now as the backup has them." : "Nothing was changed."]);
  }

  return (
    <>
      <div class="row">
        {children}
        <FileButton label={label} onFiles={take} />
      </div>
      <div class={styles.answer} ref={answer}>
        <div role="status" class={said.length ? "notice" : undefined} tabIndex={-1}>
          {said.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>

        {clashes.map((clash) => (
          <GameConflict key={clash.save.id} {...clash} decide={(way) => decide(clash, way)} />
        ))}
        {keptNames.length > 0 && <LocalDataConflict names={keptNames} decide={decideKept} />}
      </div>
    </>
  );
}
