import { persistentAtom } from "@nanostores/persistent";
import { storageKey } from "./local-storage.ts";

/** The theme that the reader chose. With none, the site follows the system. */
export const $theme = persistentAtom<"light" | "dark" | undefined>(storageKey("theme"), undefined);
