import * as v from "valibot";
import type * as Y from "yjs";
import { LIMITS, nestsDeeperThan } from "#saves/limits.ts";
import { shortName } from "./messages.ts";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const leavesOf = (path: string, value: unknown): [path: string, json: string][] =>
  isFields(value)
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(`${path}.${key}`, inner))
    : [[path, JSON.stringify(value ?? null)]];

function withLeaf(fields: unknown, [key, ...rest]: string[], leaf: unknown): unknown {
  if (key === undefined) return leaf;
  const old = isFields(fields) ? fields : {};
  return { ...old, [key]: withLeaf(old[key], rest, leaf) };
}

/**
 * What is agreed before there is a game, as named objects. Each field travels by itself, so a
 * keystroke is small and two people can change one object at once.
 */
export function createSetupMap(doc: Y.Doc, onChange: () => void) {
  const leaves = doc.getMap("gathering");
  leaves.observe(onChange);

  function everything(): Fields {
    let all: unknown = {};
    for (const [path, json] of leaves)
      try {
        const [keys, leaf] = [path.split("."), JSON.parse(json as string) as unknown];
        if (keys.length < LIMITS.nesting && !nestsDeeperThan(LIMITS.nesting, leaf))
          all = withLeaf(all, keys, leaf);
      } catch {
        // The object that it belongs to will fail its shape.
      }
    return all as Fields;
  }

  return {
    /** Sets these fields of an object, and leaves its others as they are. */
    put(name: string, fields: object) {
      doc.transact(() => {
        for (const [path, json] of leavesOf(name, fields))
          if (leaves.get(path) !== json) leaves.set(path, json);
      });
    },
    /** The objects that have this shape, by name. */
    all<T>(shape: v.GenericSchema<unknown, T>): [string, T][] {
      return Object.entries(everything()).flatMap(([name, value]) => {
        const parsed = v.safeParse(shape, value);
        return parsed.success && v.is(shortName, name) ? [[name, parsed.output]] : [];
      });
    },
  };
}

export type SetupMap = ReturnType<typeof createSetupMap>;
