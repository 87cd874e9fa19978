import * as v from "valibot";
import type * as Y from "yjs";
import { manuscript as manuscriptShape, text, whole } from "#saves/format/shapes.ts";
import type { Manuscript } from "#saves/save.ts";

/** One device's wording of a row. Its `text` is null if it went back to the original. */
const versionShape = v.object({ row: text, text: v.nullable(text), depth: whole(0, Infinity) });
type Version = v.InferOutput<typeof versionShape>;

/**
 * A table's manuscript. Like its prose it is outside the commits, so an edit never crosses with a move.
 *
 * A new wording of a row replaces the version that its writer saw. If two devices reword one row at
 * once, both versions remain: one is the row's, and the other is listed under its own key, which
 * the story offers among what was left out.
 */
export function createSharedManuscript(doc: Y.Doc) {
  const mapOf = (section: keyof Manuscript) => doc.getMap(`manuscript ${section}`);
  const versions = mapOf("wording");
  /** The version behind each key of `current.wording`, with its key in `versions`. */
  let shown = new Map<string, Version & { id: string }>();
  let current: Manuscript | undefined;

  function readWording() {
    const all = [...versions.entries()]
      .flatMap(([id, version]) => (v.is(versionShape, version) ? { ...version, id } : []))
      .sort((a, b) => b.depth - a.depth || (a.id < b.id ? -1 : 1));
    shown = new Map();
    for (const version of all) shown.set(shown.has(version.row) ? version.id : version.row, version);
    return [...shown].flatMap(([key, { text }]) => (text === null ? [] : [[key, text]]));
  }

  /** Replaces only the section that changed, so that the others keep their identity. */
  function read(section: keyof Manuscript): void {
    const edits =
      section === "wording"
        ? readWording()
        : [...mapOf(section).entries()].filter(([, value]) => v.is(manuscriptShape.entries[section].value, value));
    current = { wording: {}, omitted: {}, moved: {}, ...current, [section]: Object.fromEntries(edits) };
  }

  // A removed edit is set to null, because a state vector does not show a deletion.
  function reword(key: string, text: string | null): void {
    const seen = shown.get(key);
    if (seen?.id === key) return void versions.set(key, null);
    const id = `${doc.clientID} ${key}`;
    const isOwn = seen?.id.startsWith(`${id} `);
    const depth = (seen?.depth ?? 0) + 1;
    if (seen && !isOwn) versions.set(seen.id, null);
    versions.set(seen && isOwn ? seen.id : `${id} ${depth}`, { row: key, text, depth });
  }

  const SECTIONS = ["wording", "omitted", "moved"] as const;
  for (const section of SECTIONS) {
    if (mapOf(section).size) read(section);
    mapOf(section).observe(() => read(section));
  }

  return {
    read: () => current,
    write(next: Manuscript | undefined): void {
      const before = current;
      if (!next || next === before) return;
      doc.transact(() => {
        for (const section of SECTIONS) {
          const [old = {}, edits] = [before?.[section], next[section]];
          for (const key of Object.keys({ ...old, ...edits })) {
            if (edits[key] === old[key]) continue;
            if (section === "wording") reword(key, next.wording[key] ?? null);
            else mapOf(section).set(key, edits[key] ?? null);
          }
        }
      });
    },
  };
}
