import { fromVersion1 } from "./version-1.ts";

export type Migration = (save: object) => object;

/** The first turns version 1 into version 2, and so on. Each needs a frozen save in the tests. */
const MIGRATIONS: Migration[] = [fromVersion1];

export const VERSION = MIGRATIONS.length + 1;

export const migrate = (save: object, from: number, chain = MIGRATIONS): object =>
  chain
    .slice(from - 1)
    .reduce((older, step, at) => ({ ...step(older), version: from + at + 1 }), save);
