import { download } from "../state/download.ts";
import type { Save } from "./save.ts";

export const fileName = (title: string, ending: string): string =>
  `${(title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"]).join("-").slice(0, 60)}.${ending}`;

export const exportSave = (save: Save): void =>
  download(fileName(save.title, "json"), JSON.stringify(save));
