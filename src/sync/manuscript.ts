import * as v from "valibot";
import type * as Y from "yjs";
import { manuscript as manuscriptShape, text, whole } from "#saves/format/shapes.ts";
import type { Manuscript } from "#saves/save.ts";

/** One device's wording of a row. Its `text` is null if it went back to the original. */
const versionShape = v.object({
  row: text,
  text: v.nullable(text),
  /** One more than that of the version which its writer saw. */
  depth: whole(0, Infinity),
  /** The other device's version that it replaced, as "<id> <depth>". */
  replaces: text,
});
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
    const replaced = new Set(all.map(({ replaces }) => replaces));
    shown = new Map();
    for (const version of all)
      if (!replaced.has(`${version.id} ${version.depth}`))
        shown.set(shown.has(version.row) ? version.id : version.row, version);
    return [...shown].flatMap(([key, { text }]) => (text === null ? [] : [[key, text]]));
  }

  /** Replaces only the section that changed, so that the others keep their identity. */
  function read(section: keyof Manuscript): void {
    const edits =
      section === "wording"
        ? readWording()
        : [...mapOf(section).entries()].filter(([, value]) =>
            v.is(manuscriptShape.entries[section].value, value),
          );
    current = {
      wording: {},
      omitted: {},
      moved: {},
      ...current,
      [section]: Object.fromEntries(edits),
    };
  }

  function reword(key: string, text: string | null): void {
    const { id = "", row = key, depth = 0, replaces = "" } = shown.get(key) ?? {};
    // A spare version is only ever removed, and must go on hiding the one that it replaced.
    if (id === key) return void versions.set(id, { row, text: null, depth, replaces });
    const version = { row, text, depth: depth + 1 };
    if (id.startsWith(`${doc.clientID} `)) versions.set(id, { ...version, replaces });
    else
      versions.set(`${doc.clientID} ${depth} ${row}`, { ...version, replaces: `${id} ${depth}` });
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
            // A removed edit is set to null, because a state vector does not show a deletion.
            else mapOf(section).set(key, edits[key] ?? null);
          }
        }
      });
    },
  };
}
