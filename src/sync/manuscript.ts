import * as v from "valibot";
import type * as Y from "yjs";
import { manuscript as manuscriptShape } from "#saves/format/shapes.ts";
import type { Manuscript } from "#saves/save.ts";

const SECTIONS = ["wording", "omitted", "moved"] as const;

/**
 * A table's manuscript. Like its prose it is outside the commits, so an edit never crosses with a
 * move. Each edit is one key of a map: of two edits to the same key, one wins on every device.
 */
export function createSharedManuscript(doc: Y.Doc) {
  const mapOf = (section: keyof Manuscript) => doc.getMap(`manuscript ${section}`);
  let current: Manuscript | undefined;

  /** Replaces only the section that changed, so that the others keep their identity. */
  function takeIn(section: keyof Manuscript, keys: Iterable<string>): void {
    const before = current ?? { wording: {}, omitted: {}, moved: {} };
    const edits = new Map<string, unknown>(Object.entries(before[section]));
    for (const key of keys) {
      const value = mapOf(section).get(key);
      if (v.is(manuscriptShape.entries[section].value, value)) edits.set(key, value);
      else edits.delete(key);
    }
    current = { ...before, [section]: Object.fromEntries(edits) };
  }

  for (const section of SECTIONS) {
    const map = mapOf(section);
    if (map.size) takeIn(section, map.keys());
    map.observe(({ keysChanged }) => takeIn(section, keysChanged));
  }

  return {
    read: () => current,
    write(next: Manuscript | undefined): void {
      const before = current;
      if (!next || next === before) return;
      doc.transact(() => {
        for (const section of SECTIONS) {
          const [old = {}, edits] = [before?.[section], next[section]];
          for (const key of new Set([...Object.keys(old), ...Object.keys(edits)]))
            // A removed edit is set to null, because a state vector does not show a deletion.
            if (edits[key] !== old[key]) mapOf(section).set(key, edits[key] ?? null);
        }
      });
    },
  };
}
