import * as v from "valibot";
import type * as Y from "yjs";
import { LIMITS, nestsDeeperThan } from "#saves/limits.ts";
import type { GameFormat } from "#saves/save.ts";
import { applyCommit, EMPTY_SNAPSHOT, parseCommit, type Commit, type Snapshot } from "./commits.ts";

/** A step, in its place among the others. */
export interface CommitNode {
  id: string;
  step: Commit;
  before?: CommitNode;
  length: number;
  /** How many steps up to here the relay passed on as they were made. */
  heard: number;
  /** Null if the step does not fit. */
  position?: Snapshot | null;
  sound?: boolean;
}

/** Moves made out of touch count only against other such moves, so they never roll a table back. */
const outranks = (a: CommitNode, b: CommitNode): boolean =>
  (a.heard - b.heard || a.length - b.length || (a.id < b.id ? 1 : -1)) > 0;

export function pathTo(tip: CommitNode | undefined): CommitNode[] {
  const line: CommitNode[] = [];
  for (let link = tip; link; link = link.before) line.push(link);
  return line.reverse();
}

function snapshotAt(tip: CommitNode): Snapshot | null {
  if (tip.position !== undefined) return tip.position;
  let position: Snapshot | null = EMPTY_SNAPSHOT;
  for (const link of pathTo(tip)) {
    try {
      if (link.position === undefined) link.position = position && applyCommit(position, link.step);
    } catch {
      link.position = null;
    }
    position = link.position;
  }
  return position;
}

/** Every step that any device has made, and the one line of them that is the game. */
export function createCommitGraph(doc: Y.Doc, kind: GameFormat) {
  const [steps, heard] = [doc.getMap("steps"), doc.getMap("heard")];
  const known = new Set<string>();
  const following = new Map<string | null, CommitNode[]>();
  let best: CommitNode | undefined;
  let stale = true;
  for (const map of [steps, heard]) map.observe(() => (stale = true));

  function learn(): void {
    for (const [id, json] of steps) {
      if (known.has(id)) continue;
      known.add(id);
      const step = parseCommit(json);
      if (!step) continue;
      const link = { id, step, length: 0, heard: 0 };
      following.set(step.after, [...(following.get(step.after) ?? []), link]);
    }
  }

  /** The steps that can be reached from a first one. A step whose forerunner has not come waits. */
  function reachable(): CommitNode[] {
    const links = [...(following.get(null) ?? [])];
    for (const link of links) {
      link.length = (link.before?.length ?? 0) + 1;
      link.heard = (link.before?.heard ?? 0) + Number(heard.has(link.id));
      for (const next of following.get(link.id) ?? []) {
        next.before = link;
        links.push(next);
      }
    }
    return links;
  }

  function isSound(link: CommitNode): boolean {
    const position = snapshotAt(link);
    return (link.sound ??=
      !!position &&
      position.journal.length <= LIMITS.entries &&
      !nestsDeeperThan(LIMITS.nesting - 1, position.game) &&
      v.is(kind.shape, position.game));
  }

  return {
    /** The last step of the game. Every device that holds the same steps finds the same one. */
    tip(): CommitNode | undefined {
      if (!stale) return best;
      stale = false;
      learn();
      best = reachable()
        .sort((a, b) => (outranks(a, b) ? -1 : 1))
        .find(isSound);
      return best;
    },
    add: (id: string, step: Commit) => void steps.set(id, JSON.stringify(step)),
    markHeard: (id: string) => void heard.set(id, true),
  };
}
