import * as Y from "yjs";
import { makeMove } from "#saves/journal/undo.ts";
import type { GameDefinition, Save } from "#saves/save.ts";
import type { Packet } from "./channel.ts";
import type { CommitNode } from "./commit-graph.ts";
import type { Invitation, RandomBelow } from "./invitation.ts";
import { createPeer } from "./peer.ts";
import { droppedCommits, typedTextOf, type HeadChange } from "./reconcile.ts";
import { createSharedSave } from "./shared-save.ts";
import { trackStoredDocument, type StoredDocument } from "./stored-document.ts";

export interface DeviceOptions<Game, Move> {
  kind: GameDefinition<Game, Move>;
  /** Whether several players make this move at once, so that it is made again if it loses a race. */
  isChorus?(move: Move): boolean;
  invitation: Invitation;
  /** This device's name at this table. It outlasts a reload. */
  name: string;
  stored?: StoredDocument;
  save?: Save<Game>;
  below: RandomBelow;
  now(): number;
  send(packet: Packet): void;
  onTurn?(turn: HeadChange): void;
  /** A move made here has lost a race. These words were typed for it. */
  onCrossed(words: string[]): void;
  /** The relay has passed on something that this device said. */
  onEcho?(): void;
}

/** One device at one table: all but the socket, the clock and the screen. */
export function createDevice<Game, Move extends { type: string }>(
  options: DeviceOptions<Game, Move>,
) {
  const { kind, invitation, name, save, below, now, send } = options;
  const doc = new Y.Doc();
  doc.clientID = below(2 ** 32);
  const stored = trackStoredDocument(doc, options.stored);
  /** Steps made on this connection, and the number of the message that carried each. */
  const unheard = new Map<string, number>();
  const lost: CommitNode[] = [];
  let connected = false;
  let echoed = 0;

  const peer = createPeer(doc, invitation, {
    send,
    now,
    below,
    onEcho(number) {
      echoed = Math.max(echoed, number);
      options.onEcho?.();
      markHeard();
    },
  });
  const onStep = (id: string) => connected && unheard.set(id, peer.lastChange());
  const table = createSharedSave(doc, { kind, device: name, below, save, onStep, onTurn });

  function onTurn(turn: HeadChange): void {
    lost.push(...droppedCommits(turn, name));
    options.onTurn?.(turn);
  }

  function madeAgain({ step, before }: CommitNode): boolean {
    const move = step.move as Move | undefined;
    if (!move || !options.isChorus?.(move)) return false;
    let made = false;
    table.edit((current) => {
      if (kind.partOf(current.game) !== kind.partOf(before?.position?.game as Game)) return current;
      const again = makeMove(kind, current, move);
      made = again.played.ok;
      return again.save;
    }, move);
    return made;
  }

  /** The game as it stands, after settling any race that this device has lost. */
  function read(): Save<Game> | undefined {
    table.read();
    for (const link of lost.splice(0)) if (!madeAgain(link)) options.onCrossed(typedTextOf(link));
    return table.read();
  }

  /** A step that came back from the relay to find the table moved on was made out of touch. */
  function markHeard(): void {
    if (!peer.isCaughtUp()) return;
    for (const [id, number] of unheard) {
      if (number > echoed) return;
      unheard.delete(id);
      if (table.line().some((link) => link.id === id)) table.markHeard(id);
    }
  }

  return {
    doc,
    stored,
    ...table,
    ...peer,
    read,
    connected() {
      connected = true;
      peer.connected();
    },
    disconnected() {
      connected = false;
      unheard.clear();
      peer.disconnected();
    },
    tick() {
      peer.tick();
      markHeard();
    },
  };
}
