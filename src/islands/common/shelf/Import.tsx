import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { readFile } from "../../../saves/import.ts";
import { copyOf, type Kind, type Save } from "../../../saves/save.ts";
import { admit, replaceWith, store } from "../../../saves/shelf.ts";
import type { Trouble } from "../../../state/storage.ts";
import { FileButton } from "../FileButton.tsx";
import { TROUBLES } from "../NotSaving.tsx";
import { when } from "../when.ts";

interface Props {
  kinds: Kind[];
  say(...lines: string[]): void;
  report(trouble: Trouble | null, done: string): void;
  children: ComponentChildren;
}

export function Import({ kinds, say, report, children }: Props) {
  const [clashes, setClashes] = useState<Save[]>([]);

  function shelve(save: Save): string {
    const arrival = admit(save, kinds);
    if (arrival === "clash") setClashes((others) => [...others, save]);
    const told = { added: "is imported", same: "is already here", clash: "needs your decision" };
    return arrival === "added" || arrival === "same" || arrival === "clash"
      ? `“${save.title}” ${told[arrival]}.`
      : `“${save.title}” was not imported, because ${TROUBLES[arrival]}. You can still open its file on the play page.`;
  }
  async function take(files: File[]) {
    const lines: string[] = [];
    for (const file of files) {
      const imported = await readFile(file, kinds);
      if (!imported.ok) lines.push(`“${file.name}” was not imported. ${imported.reason}`);
      else if (!imported.saves.length && !imported.skipped.length)
        lines.push(`“${file.name}” holds no games.`);
      else
        lines.push(
          ...imported.saves.map(shelve),
          ...imported.skipped.map((why) => `One game in the backup was left out. ${why}`),
        );
    }
    say(...lines);
  }
  const decide = (save: Save, label: string, act: () => Trouble | null, done: string) => (
    <button
      type="button"
      onClick={() => {
        const trouble = act();
        if (!trouble) setClashes(clashes.filter((other) => other !== save));
        report(trouble, done);
      }}
    >
      {label}
    </button>
  );

  return (
    <>
      <div class="row">
        {children}
        <FileButton label="Import or restore a file" onFiles={take} />
      </div>
      {clashes.map((save) => (
        <div class="notice row" role="alert">
          <p>
            A different version of “{save.title}” is already here. The one in the file was last
            played {when(save.updated)}.
          </p>
          {decide(
            save,
            "Keep both",
            () => store(copyOf(save, "imported")),
            "Both versions are kept.",
          )}
          {decide(
            save,
            "Replace mine",
            () => replaceWith(save),
            "Replaced. Your version can be restored below.",
          )}
          {decide(save, "Skip it", () => null, "Nothing was changed.")}
        </div>
      ))}
    </>
  );
}
