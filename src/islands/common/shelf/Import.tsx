import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Save } from "../../../saves/save.ts";
import type { Outcome } from "../../../state/importing.ts";
import type { KeptTexts } from "../../../state/kept-backup.ts";
import { FileButton } from "../FileButton.tsx";
import { TROUBLES } from "../NotSaving.tsx";
import { OnDemand } from "../OnDemand.tsx";
import type { Clash } from "./Clashes.tsx";
import "./Import.css";

const loadImporter = () => import("./importer.ts");

interface Props {
  label: string;
  /** Called when a file is one whole game. `stored` is false if the browser would not keep it. */
  onGame?(save: Save, stored: boolean): void;
  /** Buttons that stand beside this one. */
  children: ComponentChildren;
}

/** Takes saves and backups, on any page, and says what became of all that was in them. */
export function Import({ label, onGame, children }: Props) {
  const [said, say] = useState<string[]>([]);
  const [clashes, setClashes] = useState<(Clash & { alone: boolean })[]>([]);
  const [keptClashes, setKeptClashes] = useState<KeptTexts>({});
  const keptNames = Object.keys(keptClashes);
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (said.length) answer.current?.scrollIntoView({ block: "nearest" });
  }, [said]);

  // A question goes once it is answered, and would take the focus with it.
  const focusAnswer = () => answer.current?.querySelector<HTMLElement>("[role=status]")?.focus();

  function offer(outcome: Outcome | undefined) {
    if (outcome?.is === "unsaved") onGame?.(outcome.save, false);
    else if (outcome && "lostHistory" in outcome && !outcome.lostHistory)
      onGame?.(outcome.save, true);
  }
  async function take(files: File[]) {
    say([`Reading ${files.map(({ name }) => `“${name}”`).join(", ")}…`]);
    const importer = await loadImporter().catch(() => null);
    if (!importer) return say(["Nothing was imported. Reload the page once you are online."]);
    const { importFile, sayImported } = importer;
    const all = [];
    for (const file of files) all.push(await importFile(file));
    const games = all.flatMap((imported) => imported.games);
    const alone = all.length === 1 && !all[0]?.isBackup;
    say(all.flatMap(sayImported));
    setClashes(games.flatMap((game) => (game.is === "clash" ? { ...game, alone } : [])));
    setKeptClashes(Object.assign({}, ...all.map((imported) => imported.keptClashes)));
    if (alone) offer(games[0]);
  }
  async function decide(clash: (typeof clashes)[number], way: "keepBoth" | "replaceMine" | null) {
    focusAnswer();
    const importer = await loadImporter();
    const outcome = way && (await importer[way](clash.save));
    if (outcome?.is !== "unsaved") setClashes((all) => all.filter((other) => other !== clash));
    if (!outcome) return say(["Nothing was changed."]);
    const replaced = way === "replaceMine" && outcome.is === "added";
    say([
      importer.sayOutcome(outcome, ""),
      ...(replaced ? ["Your version is among the deleted games."] : []),
    ]);
    if (clash.alone && outcome.is === "added") offer(outcome);
  }
  async function decideKept(replace: boolean) {
    focusAnswer();
    const { restoreKept } = await loadImporter();
    const trouble = replace && restoreKept(keptClashes, true).trouble;
    if (trouble) return say([`That did not work, because ${TROUBLES[trouble]}.`]);
    setKeptClashes({});
    say([replace ? "They are now as the backup has them." : "Nothing was changed."]);
  }

  return (
    <>
      <div class="row">
        {children}
        <FileButton label={label} onFiles={take} />
      </div>
      <div class="import-answer" ref={answer}>
        <div role="status" class={said.length ? "notice" : undefined} tabIndex={-1}>
          {said.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        {clashes.length + keptNames.length > 0 && (
          <OnDemand load={loadImporter}>
            {({ GameClash, KeptClash }) => (
              <>
                {clashes.map((clash) => (
                  <GameClash key={clash.save.id} {...clash} decide={(way) => decide(clash, way)} />
                ))}
                {keptNames.length > 0 && <KeptClash names={keptNames} decide={decideKept} />}
              </>
            )}
          </OnDemand>
        )}
      </div>
    </>
  );
}
