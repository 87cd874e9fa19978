import * as Y from "yjs";
import { makeMove } from "../saves/history.ts";
import type { Playable, Save } from "../saves/save.ts";
import type { Packet } from "./channel.ts";
import { lostIn, wordsOf, type Turn } from "./crossing.ts";
import type { Below, Invitation } from "./invitation.ts";
import type { Link } from "./line.ts";
import { documentMemory, type Stored } from "./memory.ts";
import { peerFor } from "./peer.ts";
import { tableOn } from "./table.ts";

export interface DeviceOptions<Game, Move> {
  kind: Playable<Game, Move>;
  /** Whether several players make this move at once, so that it is made again if it loses a race. */
  isChorus?(move: Move): boolean;
  invitation: Invitation;
  /** This device's name at this table. It outlasts a reload. */
  name: string;
  stored?: Stored;
  save?: Save<Game>;
  below: Below;
  now(): number;
  send(packet: Packet): void;
  onTurn?(turn: Turn): void;
  /** A move made here has lost a race. These words were typed for it. */
  onCrossed(words: string[]): void;
  /** The relay has passed on something that this device said. */
  onEcho?(): void;
}

/** One device at one table: all but the socket, the clock and the screen. */
export function deviceAt<Game, Move extends { type: string }>(options: DeviceOptions<Game, Move>) {
  const { kind, invitation, name, save, below, now, send } = options;
  const doc = new Y.Doc();
  doc.clientID = below(2 ** 32);
  const stored = documentMemory(doc, options.stored);
  /** Steps made on this connection, and the number of the message that carried each. */
  const unheard = new Map<string, number>();
  const lost: Link[] = [];
  let connected = false;
  let echoed = 0;

  const peer = peerFor(doc, invitation, {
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
  const table = tableOn(doc, { kind, device: name, below, save, onStep, onTurn });

  function onTurn(turn: Turn): void {
    lost.push(...lostIn(turn, name));
    options.onTurn?.(turn);
  }

  function madeAgain({ step, before }: Link): boolean {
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
    for (const link of lost.splice(0)) if (!madeAgain(link)) options.onCrossed(wordsOf(link));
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
