// It knows the rules of every game, so it is fetched only once a file is chosen.
export { importFile, keepBoth, replaceMine } from "../../../state/importing.ts";
export { restoreKept } from "../../../state/kept-backup.ts";
export { GameClash, KeptClash } from "./Clashes.tsx";
export { sayImported, sayOutcome } from "./report.ts";
