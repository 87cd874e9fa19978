import * as v from "valibot";
import type * as Y from "yjs";
import { drafts } from "#saves/format/shapes.ts";
import { commitOf, type CommitGraph } from "./commit-graph.ts";
import { parseJson } from "./commits.ts";
import { shortName } from "./messages.ts";

/*
 * Release 2 held whole commits in the document, in the map "steps", and marked in the map "heard"
 * those that the relay had passed on as they were made. Its other maps are unchanged.
 */

const SAVE_VERSION = 2;

const oldCommitShape = v.looseObject({
  after: v.nullable(shortName),
  drafts: v.optional(drafts),
  seats: v.optional(v.array(shortName)),
});

/**
 * Moves release 2's commits out of the document and into the graph, under the same ids, so devices
 * that do this separately still agree. Returns the id of the head by release 2's rule.
 */
export function importRelease2(doc: Y.Doc, graph: CommitGraph): string | undefined {
  const [commits, heard] = [doc.getMap("steps"), doc.getMap("heard")];
  if (!commits.size && !heard.size) return undefined;
  const [ids, heardIds] = [[...commits.keys()], new Set(heard.keys())];

  doc.transact(() => {
    for (const id of ids) {
      const old = parseJson(oldCommitShape, commits.get(id));
      if (!old) continue;
      const { after, drafts, seats, ...commit } = old;
      graph.addId(id, after ?? undefined);
      const json = JSON.stringify({ ...commit, version: SAVE_VERSION, apart: true });
      graph.receive({ commits: [[id, json]] });
      if (!after && seats) doc.getMap("beginnings").set(id, { drafts, seats });
    }
    commits.clear();
    heard.clear();
  });

  const nodesOf = (some: Iterable<string>) =>
    [...some].flatMap((id) => graph.find(id) ?? []).sort((a, b) => a.depth - b.depth);

  const lastHeard = new Map(nodesOf(heardIds).map((node) => [commitOf(node)?.by, node]));
  doc.transact(() => {
    for (const [device, { id, depth }] of lastHeard)
      if (device) graph.rule.recordOldPosition(device, id, depth);
  });

  // The most heard commits, then the longest branch, then the lowest id.
  const heardUpTo = new Map<string | undefined, number>();
  const ranked = nodesOf(ids).map(({ id, parent, depth }) => {
    const count = (heardUpTo.get(parent?.id) ?? 0) + Number(heardIds.has(id));
    heardUpTo.set(id, count);
    return { id, count, depth };
  });
  return ranked.sort((a, b) => b.count - a.count || b.depth - a.depth || (a.id < b.id ? -1 : 1))[0]
    ?.id;
}
