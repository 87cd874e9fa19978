import * as v from "valibot";
import type * as Y from "yjs";

/** What the rule needs to know of a commit. */
interface Node<Self> {
  id: string;
  parent?: Self;
  children: Self[];
  depth: number;
  isAvailable: boolean;
  isInvalid: boolean;
}

/** What speaks for a commit and all that follows it. */
interface Support {
  /** The number of the latest choice that a person made for it. */
  choice: number;
  devices: number;
  depth: number;
  isAvailable: boolean;
}

/** A commit's id, and a number that orders such records. */
const numbered = v.tuple([v.string(), v.number()]);

const recordsIn = (map: Y.Map<unknown>) =>
  [...map].flatMap(([key, value]) =>
    v.is(numbered, value) ? [{ key, commit: value[0], order: value[1] }] : [],
  );

const nextOrder = (map: Y.Map<unknown>, least: number) =>
  recordsIn(map).reduce((next, { order }) => Math.max(next, order + 1), least);

/**
 * Which branch the table follows. At each fork it is the one that a person chose last; then the one
 * that more devices are on; then the longer; then the one begun first. This depends only on the
 * document, so devices that have the same document agree. `onChange` is given the commit that a new
 * record supports.
 */
export function createBranchRule(doc: Y.Doc, onChange: (commit?: string) => void) {
  /** Under "ann bob cat", Ann's device records the last commit that she, Bob and Cat were all on. */
  const positions = doc.getMap("positions");
  /** Under the head that a person passed over, the head that they chose. */
  const choices = doc.getMap("choices");
  for (const map of [positions, choices])
    map.observe(({ keysChanged }) => {
      for (const key of keysChanged) {
        const record = map.get(key);
        onChange(v.is(numbered, record) ? record[0] : undefined);
      }
    });

  /** The commit that each device was last recorded on. */
  function lastPositions(): Map<string, string> {
    const inOrder = recordsIn(positions).sort(
      (a, b) => a.order - b.order || (a.key < b.key ? -1 : 1),
    );
    return new Map(
      inOrder.flatMap(({ key, commit }) => key.split(" ").map((device) => [device, commit])),
    );
  }

  function supportOf<N extends Node<N>>(nodes: N[]): Map<N, Support> {
    const devicesAt = new Map<string, number>();
    for (const commit of lastPositions().values())
      devicesAt.set(commit, (devicesAt.get(commit) ?? 0) + 1);
    const choiceAt = new Map<string, number>();
    for (const { commit, order } of recordsIn(choices))
      choiceAt.set(commit, Math.max(order, choiceAt.get(commit) ?? 0));

    const supports = new Map<N, Support>();
    for (const node of nodes.toReversed()) {
      if (node.isInvalid) continue;
      const { id, depth, isAvailable } = node;
      const support = {
        choice: choiceAt.get(id) ?? 0,
        devices: devicesAt.get(id) ?? 0,
        depth,
        isAvailable,
      };
      for (const child of node.children) {
        const further = supports.get(child);
        if (!further) continue;
        support.choice = Math.max(support.choice, further.choice);
        support.devices += further.devices;
        support.depth = Math.max(support.depth, further.depth);
        support.isAvailable ||= further.isAvailable;
      }
      supports.set(node, support);
    }
    return supports;
  }

  return {
    lastPositions,

    /** The head by the rule, and the head among the commits that this device can compute. */
    headsOf<N extends Node<N>>(parentsFirst: N[]): { ideal?: N; available?: N } {
      const supports = supportOf(parentsFirst);
      const roots = parentsFirst.filter(({ parent }) => !parent);

      function outranks(a: N, b: N): boolean {
        const [x, y] = [supports.get(a), supports.get(b)] as [Support, Support];
        // An id begins with the time at which the commit was made.
        return (
          (x.choice - y.choice ||
            x.devices - y.devices ||
            x.depth - y.depth ||
            (a.id < b.id ? 1 : -1)) > 0
        );
      }

      function descend(mayEnter: (support?: Support) => unknown): N | undefined {
        let head: N | undefined;
        for (;;) {
          let next: N | undefined;
          for (const child of head?.children ?? roots)
            if (mayEnter(supports.get(child)) && (!next || outranks(child, next))) next = child;
          if (!next) return head;
          head = next;
        }
      }

      return { ideal: descend(Boolean), available: descend((support) => support?.isAvailable) };
    },

    /** Records that a device, and the others that it is in touch with, are on a commit. */
    recordPosition(device: string, others: string[], commit: string, time: number) {
      const key = [...new Set([device, ...others.toSorted()])].join(" ");
      positions.set(key, [commit, nextOrder(positions, time)]);
    },

    /** Records a position from before positions were recorded. Any later record replaces it. */
    recordOldPosition(device: string, commit: string, depth: number) {
      const known = positions.get(device);
      if (!v.is(numbered, known) || known[1] < depth) positions.set(device, [commit, depth]);
    },

    recordChoice: (chosen: string, over: string) =>
      void choices.set(over, [chosen, nextOrder(choices, 1)]),

    /** The heads that a person has seen and decided against. */
    passedOver: () => [...choices.keys()],
  };
}
