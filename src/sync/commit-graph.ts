import * as v from "valibot";
import type * as Y from "yjs";
import { migrate } from "#saves/format/migrations.ts";
import { LIMITS, nestsDeeperThan } from "#saves/limits.ts";
import type { GameFormat } from "#saves/save.ts";
import { createBranchRule } from "./branch-rule.ts";
import { createCheckpoints } from "./checkpoints.ts";
import { applyCommit, EMPTY_SNAPSHOT, parseCommit, type Commit, type Snapshot } from "./commits.ts";
import type { Update } from "./messages.ts";

/** How many computed snapshots stay in memory, so that crossing moves are settled cheaply. */
const RECENT_SNAPSHOTS = 30;

export interface CommitNode {
  id: string;
  parent?: CommitNode;
  children: CommitNode[];
  /** 1 for a first commit, and 0 while its place in the graph is unknown. */
  depth: number;
  /** The commit as JSON, if this device has it. */
  json?: string;
  snapshot?: Snapshot;
  /** Its snapshot can be computed from what this device has. */
  isAvailable: boolean;
  /** It is malformed, or leads to a malformed game. */
  isInvalid: boolean;
}

export const commitOf = (node: CommitNode): Commit | null => parseCommit(node.json);

export function isAncestor(ancestor: CommitNode, of: CommitNode | undefined): boolean {
  let node = of;
  while (node && node.depth > ancestor.depth) node = node.parent;
  return node === ancestor;
}

/**
 * Every commit's id and parent, which are in the document, with the commits and checkpoints that
 * this device has received. Those are not in the document, so that it stays small.
 */
export function createCommitGraph(doc: Y.Doc, format: GameFormat) {
  /** A first commit has the parent "". */
  const parents = doc.getMap("parents");
  const rule = createBranchRule(doc, (supported) => {
    if (!supported || supported !== settledHead()?.id) heads = null;
  });
  const checkpoints = createCheckpoints();
  const nodes = new Map<string, CommitNode>();
  /** The nodes whose place is known, each after its parent. */
  const placed: CommitNode[] = [];
  const recent: CommitNode[] = [];
  let newCommits: Update["commits"] = [];
  let heads: { ideal?: CommitNode; available?: CommitNode } | null = null;

  /**
   * The head, if it is known and available. More support for it, or a commit on top of it, cannot change
   * which branch wins, so ordinary play never searches the whole graph.
   */
  const settledHead = () => (heads?.ideal === heads?.available ? heads?.ideal : undefined);

  function nodeOf(id: string): CommitNode {
    const node = nodes.get(id) ?? {
      id,
      children: [],
      depth: 0,
      isAvailable: false,
      isInvalid: false,
    };
    nodes.set(id, node);
    return node;
  }

  function link(id: string): void {
    const [node, parentId] = [nodeOf(id), parents.get(id)];
    if (node.depth || node.parent || typeof parentId !== "string") return;
    if (parentId) node.parent = nodeOf(parentId);
    node.parent?.children.push(node);
    if (node.parent && !node.parent.depth) return;
    const reached = [node];
    for (const one of reached) {
      one.depth = (one.parent?.depth ?? 0) + 1;
      placed.push(one);
      reached.push(...one.children);
    }
    const isNext = !!node.parent && node.parent === settledHead() && reached.length === 1;
    node.isAvailable = isNext && !!node.json && !node.isInvalid;
    heads = node.isAvailable ? { ideal: node, available: node } : null;
  }

  for (const id of parents.keys()) link(id);
  parents.observe(({ keysChanged }) => keysChanged.forEach(link));

  const isValid = ({ journal, game }: Snapshot) =>
    journal.length <= LIMITS.entries &&
    !nestsDeeperThan(LIMITS.nesting - 1, game) &&
    v.is(format.shape, game);

  function migrated(snapshot: Snapshot, version: number): Snapshot {
    const { journal, undo, redo } = migrate(
      { ...snapshot, drafts: {} },
      version,
      format,
    ) as Snapshot;
    return { ...snapshot, journal, undo, redo };
  }

  /** Applies the commits since the nearest snapshot or checkpoint. Returns the node that fails, if any. */
  function compute(target: CommitNode): Snapshot | CommitNode {
    const path: CommitNode[] = [];
    let start: CommitNode | undefined = target;
    for (; start && !start.snapshot && !checkpoints.has(start.id); start = start.parent)
      path.push(start);
    if (start) start.snapshot ??= checkpoints.snapshotAt(start.id) ?? undefined;
    if (start && !start.snapshot) return start;
    let snapshot = start?.snapshot ?? EMPTY_SNAPSHOT;
    let version: number | undefined;
    for (const node of path.reverse()) {
      const commit = commitOf(node);
      if (!commit) return node;
      try {
        snapshot = applyCommit(snapshot, commit);
      } catch {
        return node;
      }
      version ??= commit.version;
    }
    if (!isValid(snapshot)) return target;
    return version ? migrated(snapshot, version) : snapshot;
  }

  /** The game after an available commit. Null if that turns out to be invalid. */
  function snapshotOf(node: CommitNode): Snapshot | null {
    if (node.isInvalid) return null;
    if (node.snapshot) return node.snapshot;
    const result = compute(node);
    if ("depth" in result) {
      result.isInvalid = true;
      heads = null;
      return null;
    }
    if (!checkpoints.has(node.id)) recent.push(node);
    if (recent.length > RECENT_SNAPSHOTS) delete recent.shift()?.snapshot;
    return (node.snapshot = result);
  }

  function search() {
    for (const node of placed) {
      const follows = !!node.json && (node.parent?.isAvailable ?? true);
      node.isAvailable =
        !node.isInvalid && (follows || checkpoints.has(node.id) || !!node.snapshot);
    }
    return rule.headsOf(placed);
  }

  function findHeads() {
    for (;;) {
      const found = (heads ??= search());
      if (!found.available || snapshotOf(found.available)) return found;
      // That commit, or one before it, has just been marked as invalid.
      heads = null;
    }
  }

  function receive(update: Partial<Update>): void {
    for (const [id, json] of update.commits ?? []) {
      if (nodeOf(id).json) continue;
      nodeOf(id).json = json;
      if (nodeOf(id).depth) heads = null;
    }
    if (checkpoints.receive(update)) heads = null;
  }

  return {
    rule,
    receive,
    snapshotOf,
    find: (id: string | null) => (id && nodes.get(id)?.depth ? nodes.get(id) : undefined),
    isEmpty: () => !placed.length,

    /** The head of the branch that the table follows, as far as this device can compute it. */
    best: () => findHeads().available,
    /** Whether the table's branch has commits that this device knows of, and cannot compute. */
    isIncomplete: () => findHeads().ideal !== findHeads().available,

    /** Whether this commit is on the table's branch, and further than this device can compute. */
    lacks(id: string | null): boolean {
      const node = id ? nodes.get(id) : undefined;
      const { ideal, available } = findHeads();
      if (!node?.depth || ideal === available) return false;
      return isAncestor(node, ideal) && !isAncestor(node, available);
    },

    /** Whether this commit, on any branch, is known here and cannot be computed yet. */
    isMissing(id: string | null): boolean {
      findHeads();
      const node = id ? nodes.get(id) : undefined;
      return !!node?.depth && !node.isAvailable && !node.isInvalid;
    },

    /** The nearest commit before this one that is available here. */
    baseFor(id: string | null): string | undefined {
      findHeads();
      let node = id ? nodes.get(id) : undefined;
      while (node && !node.isAvailable) node = node.parent;
      return node?.id;
    },

    /** The commits after `base`, up to a head. Null unless they are all here. */
    commitsBetween(base: string | null, head: CommitNode): Update["commits"] | null {
      const commits: Update["commits"] = [];
      for (let node: CommitNode | undefined = head; node; node = node.parent) {
        if (node.id === base) return commits;
        if (!node.json) return null;
        commits.push([node.id, node.json]);
      }
      return null;
    },

    checkpointOf: (node: CommitNode): Update["checkpoint"] => [
      node.id,
      JSON.stringify(snapshotOf(node)),
    ],

    /** The same checkpoint as a segment that follows on from `base`, and a tip. */
    piecesOf(node: CommitNode, base: string) {
      const snapshot = snapshotOf(node);
      return snapshot && checkpoints.piecesOf(node.id, snapshot, base);
    },

    /** Adds a commit's id to the document. The node is linked when the transaction ends. */
    addId(id: string, parent: string | undefined): CommitNode {
      if (!parents.has(id)) parents.set(id, parent ?? "");
      return nodeOf(id);
    },

    /** Holds a commit made here, to be published with the change that adds its id. */
    addCommit(id: string, commit: Commit) {
      const json = JSON.stringify(commit);
      receive({ commits: [[id, json]] });
      newCommits.push([id, json]);
    },

    takeNewCommits(): Update["commits"] {
      const taken = newCommits;
      newCommits = [];
      return taken;
    },

    /** Gives a commit the snapshot that this device stored for it. */
    restore(node: CommitNode, snapshot: Snapshot) {
      node.snapshot = snapshot;
      heads = null;
    },
  };
}

export type CommitGraph = ReturnType<typeof createCommitGraph>;
