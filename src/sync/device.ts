import * as Y from "yjs";
import type { GameDefinition, Save } from "#saves/save.ts";
import type { Packet } from "./channel.ts";
import { commitOf, createCommitGraph, isAncestor, type CommitNode } from "./commit-graph.ts";
import { settleCrossing } from "./crossing.ts";
import type { Invitation, RandomBelow } from "./invitation.ts";
import { createPeer } from "./peer.ts";
import {
  draftsAfter,
  entriesOnlyIn,
  headChange,
  madeBy,
  textOf,
  type DecisionOf,
  type HeadChange,
} from "./reconcile.ts";
import { importRelease2 } from "./release-2.ts";
import { createSharedSave } from "./shared-save.ts";
import {
  readLocalState,
  trackStoredDocument,
  type StoredTable,
  type TableNotice,
} from "./stored-table.ts";

/** A commit that has been on screen for longer than this is never treated as a crossing move. */
export const CROSSING_MS = 15_000;
/** How many of a branch's last moves a notice lists. */
const LISTED_MOVES = 20;
const MINUTE_MS = 60_000;

export interface DeviceOptions<Game, Move> {
  definition: GameDefinition<Game, Move>;
  decisionOf?: DecisionOf<Move>;
  /** One person holds every device, and chooses between branches that have parted, on any of them. */
  asks?: boolean;
  invitation: Invitation;
  /** This device's name at this table. It outlasts a reload. */
  name: string;
  stored?: StoredTable;
  /** The save that was stored together with the table. */
  save?: Save<Game>;
  randomBelow: RandomBelow;
  now(): number;
  send(packet: Packet): void;
  /** The head has changed, by another device's doing. */
  onHeadChange?(change: HeadChange): void;
}

/** This device's branch and another have parted. The device stays on its own until it is told to leave it. */
export interface Fork extends HeadChange {
  /** The head of the other branch. */
  other: CommitNode;
  /** A person has already compared the two, on another device. */
  isDecided: boolean;
}

/** One device at one table: all but the socket, the clock and the screen. Throws if what it stored is damaged. */
export function createDevice<Game, Move extends { type: string }>(
  options: DeviceOptions<Game, Move>,
) {
  const { definition, invitation, name, randomBelow, now, send } = options;
  const doc = new Y.Doc();
  const storedDocument = trackStoredDocument(doc, options.stored);
  doc.clientID = randomBelow(2 ** 32);
  const local = readLocalState(options.stored);
  const graph = createCommitGraph(doc, definition);
  const shared = createSharedSave(doc, graph, { format: definition, randomBelow, now, onText });
  if (options.save && options.stored) restore(options.save);

  const own = new Set<CommitNode>();
  /** When each commit came on screen, if that was in touch with the others and on this connection. */
  const shownAt = new Map<CommitNode, number>();
  /** This device is off the table's branch. */
  let fork: Fork | null = null;
  /** This device is on the table's branch, and another that is not waits for a choice. */
  let peerFork: Fork | null = null;
  let hasCaughtUp = false;
  /** As of the last packet or tick, because `onText` runs while a packet is half applied. */
  let wasInTouch = false;
  let mustRecordPosition = false;
  /** A table that was begun on this page has nothing to catch up with on its first connection. */
  let isNewTable = false;

  const peer = createPeer(doc, graph, {
    invitation,
    game: definition.id,
    device: name,
    send,
    now,
    randomBelow,
    head: shared.head,
    isAlone: () => local.isAlone,
  });

  function restore(save: Save<Game>): void {
    if (local.head) shared.restore(local.head, save);
    else {
      const head = graph.find(importRelease2(doc, graph) ?? null);
      const best = graph.best();
      if (!(head && shared.moveTo(head)) && !(best && shared.moveTo(best)))
        throw new RangeError("The stored table holds no game.");
    }
    shared.setOwn(save);
    // It was renamed on the shelf.
    if (shared.read()?.title !== save.title) shared.rename(save.title);
  }

  const isInTouch = () => hasCaughtUp && peer.isCaughtUp() && !local.isAlone;
  const notify = (notice: TableNotice) => void (local.notices = [...local.notices, notice]);

  function onText(passage: number, isLocal: boolean): void {
    const mine = local.edited[passage];
    if (isLocal) local.edited[passage] = shared.wordsOf(passage);
    else if (mine !== undefined) {
      delete local.edited[passage];
      if (!wasInTouch) notify({ type: "merged", passage, mine });
    }
  }

  function edit(change: (save: Save<Game>) => Save<Game>, move?: Move, origin?: string): void {
    const apart = !wasInTouch || undefined;
    const node = shared.edit(change, {
      by: name,
      seat: peer.seat() ?? undefined,
      apart,
      origin,
      move,
    });
    if (!node) return;
    addOwn(node);
    peer.publish();
  }

  function addOwn(node: CommitNode): void {
    own.add(node);
    if (wasInTouch) shownAt.set(node, now());
    mustRecordPosition = true;
  }

  /**
   * Goes to another head. A passage that is not on its branch goes along, unless `isSafe` says that
   * its words are held elsewhere.
   */
  function switchTo(
    head: CommitNode,
    isSafe: (passage: number, words: string) => boolean,
  ): HeadChange {
    const [before, change] = [shared.read(), headChange(shared.head(), head)];
    shared.moveTo(head);
    const after = shared.read() as Save<Game>;
    if (before && change.left.length)
      for (const { id, prose } of entriesOnlyIn(before, after))
        if (prose !== undefined && !isSafe(id, prose)) shared.carryOver(id);
    shared.setOwn({
      drafts: before ? draftsAfter(change.joined, name, before.drafts) : shared.beginning().drafts,
    });
    for (const [node, at] of shownAt) if (now() - at > CROSSING_MS) shownAt.delete(node);
    if (wasInTouch) for (const node of change.joined) shownAt.set(node, now());
    fork = peerFork = null;
    local.isAlone = false;
    if (change.left.length) peer.checkRoom();
    options.onHeadChange?.(change);
    return change;
  }

  function isCrossing({ left, joined }: HeadChange): boolean {
    const isRecent = (node: CommitNode) => now() - (shownAt.get(node) ?? -Infinity) <= CROSSING_MS;
    const wasMadeInTouch = (node: CommitNode) =>
      node.json ? !commitOf(node)?.apart : !node.parent;
    return left.every(isRecent) && [...left, ...joined].every(wasMadeInTouch);
  }

  const wasPassedOver = (head: CommitNode) =>
    graph.rule.passedOver().some((id) => isAncestor(head, graph.find(id)));

  function findPeerFork(): Fork | null {
    const head = shared.head();
    const other = graph.find(peer.peers().find(({ undecided }) => undecided)?.head ?? null);
    if (fork || !head || !other || graph.isMissing(other.id) || wasPassedOver(other)) return null;
    if (peerFork?.other === other && peerFork.left.at(-1) === head) return peerFork;
    const change = headChange(head, other);
    const hasParted = change.left.length > 0 && change.joined.length > 0;
    return hasParted && graph.snapshotOf(other) ? { ...change, other, isDecided: false } : null;
  }

  function followBest(): void {
    const [head, best] = [shared.head(), graph.best()];
    if (!best || best === head) return void (fork = null);
    const change = headChange(head, best);
    if (head && change.left.length && !isCrossing(change)) {
      const isDecided = wasPassedOver(head);
      if (fork?.other !== best || fork.left.at(-1) !== head || fork.isDecided !== isDecided)
        fork = { ...change, other: best, isDecided };
      return;
    }
    // The passage that came with a crossed move is made again or handed back with that move.
    const told = change.left.flatMap((node) => madeBy(commitOf(node))?.told ?? []);
    const oldJournal = shared.read()?.journal ?? [];
    switchTo(best, (passage, words) =>
      told.some(({ id, prose }) => id === passage && prose === words),
    );
    if (change.left.length)
      settleCrossing(change, {
        definition,
        decisionOf: options.decisionOf,
        own,
        oldJournal,
        edit,
        notify,
      });
  }

  /** A branch counts the devices that are on it only once the relay has it, so one played offline counts none. */
  function recordPosition(): void {
    const head = shared.head();
    if (!mustRecordPosition || !head || fork || !peer.relayHas(head.id)) return;
    mustRecordPosition = false;
    if (graph.rule.lastPositions().get(name) === head.id) return;
    const others = peer.peers().filter((other) => shared.isOnBranch(other.head));
    graph.rule.recordPosition(
      name,
      others.map(({ device }) => device),
      head.id,
      now(),
    );
    peer.publish();
  }

  /** Makes a branch the table's, as a person has decided. */
  function choose(chosen: CommitNode, over: CommitNode): void {
    graph.rule.recordChoice(chosen.id, over.id);
    fork = peerFork = null;
    mustRecordPosition = true;
    peer.refill();
  }

  const knowsOfOthers = () =>
    local.lastMet !== null ||
    [...graph.rule.lastPositions().keys()].some((device) => device !== name);

  /** Acts on what has been received. The head stays where it is until the device has caught up. */
  function reconcile(): void {
    if (peer.isListening()) importRelease2(doc, graph);
    if (peer.isCaughtUp()) {
      const hasCompany = peer.peers().length > 0;
      if (!hasCaughtUp) {
        local.isAlone ||= !peer.foundRetained() && !!shared.head() && knowsOfOthers();
        [hasCaughtUp, mustRecordPosition, isNewTable] = [true, true, false];
      }
      if (hasCompany) [local.isAlone, local.lastMet] = [false, now() - (now() % MINUTE_MS)];
      wasInTouch = isInTouch();
      followBest();
      peerFork = findPeerFork();
      recordPosition();
      if (wasInTouch && peer.isPublished()) local.edited = {};
    }
    peer.setUndecided(!!options.asks && !!fork && !fork.isDecided);
    wasInTouch = isInTouch();
  }

  return {
    doc,
    read: shared.read,
    head: shared.head,
    snapshotOf: graph.snapshotOf,
    saveAt: shared.saveAt,
    /** The ids of the seats, in order, if they were given any before the game began. */
    seatIds: () => shared.beginning().seats,
    stored: (): StoredTable => ({
      ...storedDocument(),
      local: JSON.stringify({ ...local, head: shared.stored() }),
    }),

    will: peer.will,
    noticed: peer.noticed,
    seats: () => peer.peers().map(({ seat }) => seat),
    isListening: peer.isListening,
    isCaughtUp: peer.isCaughtUp,
    isPublished: peer.isPublished,
    isTooLarge: peer.isTooLarge,
    /** Whether any device is known to have begun the game, even if it cannot be shown yet. */
    hasBegun: () => !graph.isEmpty(),
    isNewTable: () => isNewTable,
    rename: shared.rename,
    /** Nobody is connected to say whether the game has gone further than this device can see. */
    mayBeBehind: () =>
      peer.isCaughtUp() && !peer.peers().length && (local.isAlone || graph.isIncomplete()),
    lastMet: () => local.lastMet,

    notices: () => local.notices,
    notify,
    dismiss: (notice: TableNotice) =>
      void (local.notices = local.notices.filter((other) => other !== notice)),

    /** Puts a game on a table that has none. */
    begin(first: Save<Game>, seats?: string[]) {
      if (shared.head()) return;
      isNewTable = !hasCaughtUp && !options.stored;
      addOwn(shared.begin(first, seats));
      peer.refill();
      peer.publish();
    },
    edit: (change: (save: Save<Game>) => Save<Game>, move?: Move) => edit(change, move),

    fork: () => fork ?? peerFork,

    /** Leaves this device's branch for the other, once `saved` is stored as the saved game `copy`. */
    leaveBranch(saved: Save<Game>, copy: string) {
      const [head, other] = [shared.head(), (fork ?? peerFork)?.other];
      if (!head || !other) return;
      if (peerFork) choose(other, head);
      const isInCopy = (passage: number, words: string) =>
        saved.journal.some(({ id, prose }) => id === passage && prose === words);
      const { left } = switchTo(other, isInCopy);
      // The open passage is shown last, where it would seem to follow the other branch's moves.
      if (options.asks) shared.setOwn({ writing: null });
      const played = entriesOnlyIn(saved, shared.read() as Save)
        .map(textOf)
        .filter(Boolean);
      notify({ type: "parted", copy, moves: left.length, played: played.slice(-LISTED_MOVES) });
      mustRecordPosition = true;
    },

    /** Makes this device's branch the table's. */
    chooseOwnBranch() {
      const [head, other] = [shared.head(), (fork ?? peerFork)?.other];
      if (!head || !other) return;
      choose(head, other);
      peer.publish();
    },

    sit: peer.sit,
    isPaused: peer.isPaused,
    setPaused: peer.setPaused,
    flush: peer.flush,
    connected: peer.connected,
    disconnected() {
      peer.disconnected();
      shownAt.clear();
      peerFork = null;
      [hasCaughtUp, wasInTouch] = [false, false];
    },
    receive(topic: string, payload: Uint8Array) {
      peer.receive(topic, payload);
      reconcile();
    },
    tick() {
      reconcile();
      peer.tick();
    },
  };
}

export type Device<Game, Move extends { type: string }> = ReturnType<
  typeof createDevice<Game, Move>
>;
