import * as Y from "yjs";
import { createChannel, type Packet } from "./channel.ts";
import type { Invitation, RandomBelow } from "./invitation.ts";
import type { Message, MessageType } from "./messages.ts";
import { createPresence, HEARTBEAT_MS } from "./presence.ts";
import { createRetainedLog, vectorOf } from "./retained.ts";
import { isRetained } from "./topics.ts";

export const TICK_MS = 250;
/** How long a relay gets to hand over what it has kept. */
export const CATCH_UP_MS = 1000;

export interface PeerEnvironment {
  send(packet: Packet): void;
  now(): number;
  below: RandomBelow;
  /** The relay has passed on this device's messages, up to the one with this number. */
  onEcho(number: number): void;
}

/** Keeps one device's document the same as everyone's. It has no socket and no timer of its own. */
export function createPeer(doc: Y.Doc, invitation: Invitation, around: PeerEnvironment) {
  const channel = createChannel(invitation, around.below);
  const others = createPresence();
  const pages = createRetainedLog(doc, (page, update) => say({ type: "change" }, update, page));
  const noticed = { locked: false, newer: false };
  let state: "away" | "catching up" | "caught up" = "away";
  let seat: string | null = null;
  let connectedAt = 0;
  let announceAt = 0;
  let lastChange = 0;

  function say(says: MessageType, body: Uint8Array, page?: number): void {
    if (state !== "away") channel.packets(says, body, page).forEach(around.send);
  }

  function announce(fresh = false): void {
    announceAt = around.now() + HEARTBEAT_MS;
    say({ type: "here", seat, fresh }, Y.encodeStateVector(doc));
  }

  doc.on("update", (update: Uint8Array, _origin, _doc, { local }) => {
    if (!local) return;
    say({ type: "change" }, update);
    lastChange = channel.lastNumber();
    pages.add(update);
  });

  function take(update: Uint8Array): void {
    // Reading it through throws on a malformed update, before any of it is applied.
    Y.decodeUpdate(update);
    Y.applyUpdate(doc, update);
  }

  function hear(message: Message, kept: boolean): void {
    const { from, says, body } = message;
    const own = from === channel.name;
    if (says.type === "change") {
      if (!own) take(body);
      if (kept) pages.saw(body);
    } else if (says.type === "gone") {
      // The will of an earlier connection can come after the next has begun.
      if (own) announceAt = 0;
      else others.part(from);
    } else if (!own && others.isNew(message)) {
      const holds = Y.decodeStateVector(body);
      if (says.type === "here") others.meet(from, { seat: says.seat, holds, at: around.now() });
      if (says.type === "here" && says.fresh) announce();
      if (says.type === "ask" && says.to === channel.name)
        say({ type: "change" }, Y.encodeStateAsUpdate(doc, body));
    }
    if (own && !kept && says.type !== "gone") around.onEcho(message.number);
  }

  return {
    /** Whether any message was sealed with another key, or came from a newer edition. */
    noticed,
    will: channel.packets({ type: "gone" }, new Uint8Array())[0] as Packet,
    seats: others.seats,
    /** The number of the message that carried the last change made here. */
    lastChange: () => lastChange,
    isCaughtUp: () => state === "caught up",
    sit(taken: string | null) {
      seat = taken;
      announce();
    },
    connected() {
      state = "catching up";
      connectedAt = around.now();
      pages.connected();
      announce(true);
    },
    disconnected() {
      state = "away";
      others.clear();
    },
    receive(topic: string, payload: Uint8Array) {
      const message = channel.read(topic, payload);
      if (message === "locked" || message === "newer") noticed[message] = true;
      if (typeof message === "string") return;
      try {
        hear(message, isRetained(topic));
      } catch {
        // Its body is not what its header says.
      }
    },
    /** To be called every `TICK_MS`, and before the page is put away. */
    tick() {
      if (state === "away") return;
      const now = around.now();
      if (state === "catching up" && now - connectedAt >= CATCH_UP_MS) {
        state = "caught up";
        pages.refill();
      }
      pages.write();
      others.forgetSilent(now);
      const ahead = state === "caught up" && others.nextAhead(() => vectorOf(doc));
      if (ahead) say({ type: "ask", to: ahead }, Y.encodeStateVector(doc));
      if (now >= announceAt) announce();
    },
  };
}
