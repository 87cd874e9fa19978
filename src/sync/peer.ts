import * as Y from "yjs";
import { createAssembler } from "./assembler.ts";
import { createChannel, type Packet } from "./channel.ts";
import type { CommitGraph, CommitNode } from "./commit-graph.ts";
import type { Invitation, RandomBelow } from "./invitation.ts";
import {
  decodeUpdate,
  encodeUpdate,
  type Message,
  type MessageType,
  type Update,
} from "./messages.ts";
import { createOutbox } from "./outbox.ts";
import { createPauses } from "./pauses.ts";
import { createPresence, HEARTBEAT_MS, type RemotePeer } from "./presence.ts";
import { createPublisher } from "./publisher.ts";
import { covers, createRetainedIndex, vectorOf } from "./retained.ts";
import { isRetained, roomFullTopic } from "./topics.ts";

export const TICK_MS = 250;
const ASK_AGAIN_MS = 3000;
/** Devices refill or compact a room in turn, this far apart, so that usually only the first has to. */
const TURN_MS = 1500;
/** A time so long ago that this device's turn has come. */
const AT_ONCE = -Infinity;

export interface PeerOptions {
  invitation: Invitation;
  /** The id of the game that this page plays. */
  game: string;
  device: string;
  send(packet: Packet): void;
  now(): number;
  randomBelow: RandomBelow;
  /** The commit that this device shows. */
  head(): CommitNode | undefined;
  /** Whether this device has found no sign of the others, and so must wait for any that comes. */
  isAlone(): boolean;
}

/** Exchanges the document and the commits with the other devices. It has no socket or timer of its own. */
export function createPeer(doc: Y.Doc, graph: CommitGraph, options: PeerOptions) {
  const { invitation, game, device, now } = options;
  const channel = createChannel(invitation, game, options.randomBelow);
  const outbox = createOutbox(options.send, now);
  const assembler = createAssembler(now);
  const retained = createRetainedIndex();
  const { peers, isNew, forgetSilent } = createPresence();
  const pauses = createPauses(options.randomBelow);
  const publisher = createPublisher({
    doc,
    graph,
    retained,
    outbox,
    sender: channel.name,
    retain: (page, body) => post({ type: "update", page }, body),
  });

  /** Problems that the relay or a message has shown. */
  const noticed = {
    locked: false,
    newer: false,
    roomFull: false,
    otherGame: null as string | null,
  };
  /** A relay sends what it retains first, so the echo of this device's greeting marks the end of that. */
  let phase: "offline" | "reading retained" | "listening" = "offline";
  let foundRetained = false;
  let seat: string | null = null;
  let undecided: true | undefined;
  let heartbeatAt = 0;
  /** When it became possible that the room lacks something. Null once that has been checked. */
  let refillSince: number | null = null;
  /** Since when the room has needed compacting, with no device seen to be at it. */
  let overgrownSince: number | null = null;

  const isPresent = (name: string) => peers.has(name);
  const post = (says: MessageType, body?: Uint8Array) => outbox.add(channel.packets(says, body));
  const send = () => phase !== "offline" && outbox.send(phase === "listening");

  function announce(fresh = false): void {
    heartbeatAt = now() + HEARTBEAT_MS;
    const head = options.head()?.id ?? null;
    post(
      { type: "here", device, seat, head, fresh, undecided, pauses: pauses.ids() },
      Y.encodeStateVector(doc),
    );
  }

  doc.on("update", (yjs: Uint8Array, _origin, _doc, { local }) => {
    if (local) publisher.add({ yjs, commits: graph.takeNewCommits() });
  });

  const isAhead = ({ vector, head }: RemotePeer) =>
    !covers(vectorOf(doc), vector) || graph.lacks(head);

  /** A person is to be shown this peer's branch, which this device does not have yet. */
  const hasUnseenBranch = (peer: RemotePeer) => !!peer.undecided && graph.isMissing(peer.head);

  function isCaughtUp(): boolean {
    if (phase !== "listening") return false;
    for (const peer of peers.values()) peer.isAwaited &&= isAhead(peer);
    return ![...peers.values()].some(({ isAwaited, head }) => isAwaited || graph.lacks(head));
  }

  function apply(update: Update): void {
    // Reading it through throws on a malformed update, before any of it is applied.
    Y.decodeUpdate(update.yjs);
    graph.receive(update);
    Y.applyUpdate(doc, update.yjs);
  }

  function answer(base: string | null, orCheckpoint: boolean, vector: Uint8Array): void {
    // The long message that is going out may be the answer already. If not, the peer asks again.
    if (outbox.has((_, priority) => priority === "part")) return;
    const head = options.head();
    const commits = head && graph.commitsBetween(base, head);
    const checkpoint = head && !commits && orCheckpoint ? graph.checkpointOf(head) : undefined;
    const yjs = Y.encodeStateAsUpdate(doc, vector);
    post({ type: "update" }, encodeUpdate({ yjs, commits: commits ?? [], checkpoint }));
  }

  function handleOwn({ says, body }: Message): void {
    if (says.type === "update" && says.page)
      retained.sawPage(channel.name, says.page, decodeUpdate(body));
    // The will of an earlier connection can come after the next has begun.
    if (says.type === "gone") heartbeatAt = 0;
    if (says.type === "here" && phase === "reading retained") {
      phase = "listening";
      foundRetained = retained.topics.size > 0;
      if (refillSince !== AT_ONCE) refillSince = now();
    }
  }

  function handle(message: Message): void {
    const { from, says, body } = message;
    if (says.type === "change") return apply({ yjs: body, commits: [] });
    if (says.type === "gone") return void peers.delete(from);
    if (says.type === "update") {
      const update = decodeUpdate(body);
      apply(update);
      const sender = peers.get(from);
      if (says.page) return retained.sawPage(from, says.page, update);
      // What had to be asked for may never have reached the room.
      refillSince ??= now();
      // An answer that brings only the ids of commits leads straight to the next question.
      if (sender?.head && graph.lacks(sender.head)) sender.askedAt = -Infinity;
      return;
    }
    if (!isNew(message)) return;
    if (says.type === "here") {
      const known = peers.get(from);
      peers.set(from, {
        ...says,
        name: from,
        vector: Y.decodeStateVector(body),
        heardAt: now(),
        askedAt: known?.askedAt ?? -Infinity,
        // A newcomer waits for those who were here. They play on while they fetch what it brings.
        isAwaited: known?.isAwaited ?? (!says.fresh || phase !== "listening" || options.isAlone()),
      });
      if (says.pauses) pauses.merge(says.pauses);
      if (says.fresh) announce();
    } else if (says.to === channel.name) {
      if (says.type === "ask") answer(says.base, says.orCheckpoint, body);
      else if (!outbox.has((_, priority) => priority === "part"))
        outbox.add(channel.resent(says.of, says.parts), "part");
    }
  }

  function read(topic: string, payload: Uint8Array): void {
    if (topic === roomFullTopic(invitation.room)) return void (noticed.roomFull = true);
    if (isRetained(topic)) retained.sawPacket(topic, payload.length);
    if (!payload.length) {
      // A page may have been erased just after its owner added to it.
      if (isRetained(topic)) [refillSince, overgrownSince] = [now(), null];
      return;
    }
    const part = channel.read(topic, payload);
    if (part === "locked" || part === "newer") noticed[part] = true;
    if (!part || typeof part === "string") return;
    if (part.game && part.game !== game) {
      if (part.says.type === "update") noticed.otherGame = part.game;
      return;
    }
    const message = assembler.add(part);
    if (!message) return;
    // An update that the room does not hold whole is taken as if it had only been passed on.
    if (message.says.type === "update" && !retained.hasAllParts(topic, part.parts))
      message.says = { type: "update" };
    if (message.from === channel.name) handleOwn(message);
    else handle(message);
  }

  function askForMissing(): void {
    for (const request of assembler.takeRequests(isPresent)) post({ type: "resend", ...request });
    const all = [...peers.values()];
    if (
      assembler.isReceiving(isPresent) ||
      all.some(({ askedAt }) => now() - askedAt < ASK_AGAIN_MS)
    )
      return;
    const [peer] = all
      .filter((one) => isAhead(one) || hasUnseenBranch(one))
      .sort((a, b) => (a.askedAt < b.askedAt ? -1 : 1));
    if (!peer) return;
    peer.askedAt = now();
    const base = graph.baseFor(peer.head) ?? options.head()?.id ?? null;
    const orCheckpoint = !base || graph.lacks(peer.head) || hasUnseenBranch(peer);
    post({ type: "ask", to: peer.name, base, orCheckpoint }, Y.encodeStateVector(doc));
  }

  function isMyTurn(since: number | null): boolean {
    const turn = [...peers.keys()].filter((name) => name < channel.name).length;
    return since !== null && now() - since >= turn * TURN_MS;
  }

  /** A room is refilled or compacted only from a head that the table follows, with nothing half received. */
  const mayRewriteRoom = () =>
    options.head() === graph.best() && !assembler.isReceiving(isPresent) && !noticed.roomFull;

  function publish(): void {
    if (!isCaughtUp()) return;
    const head = options.head();
    if (!head && !graph.isEmpty()) return;
    if (isMyTurn(refillSince) && mayRewriteRoom() && !publisher.isUploading()) {
      refillSince = null;
      publisher.refill(head);
    }
    publisher.publishChanges();
  }

  function compact(): void {
    const head = options.head();
    // A compaction erases pages, so it needs a checkpoint that was retained and that holds them all.
    const isSafe = head && isCaughtUp() && mayRewriteRoom() && !noticed.newer;
    if (isSafe) publisher.finishCompaction();
    overgrownSince = isSafe && publisher.mayCompact() ? (overgrownSince ?? now()) : null;
    if (head && isMyTurn(overgrownSince)) publisher.compact(head);
  }

  return {
    noticed,
    will: channel.packets({ type: "gone" })[0] as Packet,
    peers: () => [...peers.values()],
    seat: () => seat,
    isCaughtUp,
    /** Whether the relay has passed this device's greeting back. */
    isListening: () => phase === "listening",
    /** Whether the room held anything when this connection began. */
    foundRetained: () => foundRetained,
    relayHas: retained.hasCommit,
    isPublished: () => publisher.isDone() && refillSince === null,
    isTooLarge: publisher.isTooLarge,

    sit(taken: string | null) {
      seat = taken;
      if (phase !== "offline") announce();
      send();
    },

    /** Tells the others, at the next tick, whether this device waits for a choice of branch. */
    setUndecided(waits: boolean) {
      if (waits !== !!undecided) heartbeatAt = 0;
      undecided = waits || undefined;
    },

    isPaused: pauses.isPaused,
    /** It goes in a heartbeat, which does not wait for this device to catch up. */
    setPaused(paused: boolean) {
      pauses.set(paused);
      if (phase !== "offline") announce();
      send();
    },

    /** Has the room checked at once, after a change of head that no page describes. */
    refill() {
      refillSince = AT_ONCE;
      heartbeatAt = 0;
    },

    /** Has the room checked in turn. A compaction keeps only one branch, which may be the one just left. */
    checkRoom: () => void (refillSince ??= now()),

    /** Sends the changes made here without waiting for the next tick. */
    publish() {
      publish();
      send();
    },

    /** For a page that is hidden or closing, and may get no further tick. */
    flush() {
      if (phase !== "listening") return;
      publish();
      send();
      outbox.sendNow();
    },

    connected() {
      phase = "reading retained";
      noticed.roomFull = false;
      publisher.connected();
      announce(true);
      send();
    },

    disconnected() {
      phase = "offline";
      overgrownSince = null;
      outbox.disconnected();
      for (const forgotten of [peers, assembler, retained]) forgotten.clear();
    },

    receive(topic: string, payload: Uint8Array) {
      outbox.received(topic, payload);
      try {
        read(topic, payload);
      } catch {
        // Its body is not what its header says.
      }
      if (phase === "listening" && !isCaughtUp()) askForMissing();
      send();
    },

    /** To be called every `TICK_MS`. */
    tick() {
      if (phase === "listening") {
        forgetSilent(now());
        publish();
        compact();
        askForMissing();
        if (now() >= heartbeatAt) announce();
      }
      send();
    },
  };
}
