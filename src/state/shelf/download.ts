import { fileName } from "#saves/files/file-name.ts";
import type { Save } from "#saves/save.ts";

export function download(name: string, content: BlobPart, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const exportSave = (save: Save): void =>
  download(fileName(save.title, "json"), JSON.stringify(save));
