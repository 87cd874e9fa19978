import type { GameFormat } from "../save.ts";
import { fromVersion1 } from "./version-1.ts";
import { fromVersion2 } from "./version-2.ts";

export type Migration = (save: object, format: GameFormat) => object;

/** The first turns version 1 into version 2, and so on. Each needs a frozen save in the tests. */
export const MIGRATIONS: Migration[] = [fromVersion1, fromVersion2];

export const migrate = (
  save: object,
  from: number,
  format: GameFormat,
  chain = MIGRATIONS,
): object =>
  chain
    .slice(from - 1)
    .reduce(
      (older, migration, at) => ({ ...migration(older, format), version: from + at + 1 }),
      save,
    );
