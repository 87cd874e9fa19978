// Keeps many tables playing at a relay, and answers any message with whether all are still connected.
import { setTimeout as sleep } from "node:timers/promises";
import { screenlessTable } from "./tables.ts";

const [address = "", count, everyMs] = process.argv.slice(2);
const tables = await Promise.all(
  Array.from({ length: Number(count) }, async (_, at) => {
    await sleep(at * 100);
    return screenlessTable(address);
  }),
);
tables.forEach((table, at) =>
  setTimeout(
    () => setInterval(table.move, Number(everyMs)),
    (at * Number(everyMs)) / tables.length,
  ),
);
process.send?.(true);
process.on("message", () => process.send?.(tables.every((table) => table.isWhole())));
process.on("disconnect", () => process.exit());
