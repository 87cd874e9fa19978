import { cipherFor } from "./cipher.ts";
import { randomHex, type Below, type Invitation } from "./invitation.ts";
import { assembler, decode, encode, type Message, type Saying } from "./messages.ts";
import { keptTopic, liveTopic } from "./topics.ts";

export interface Packet {
  topic: string;
  payload: Uint8Array;
  retain: boolean;
}

/** Why a packet gave no message. */
export type Unread = "locked" | "newer" | "nothing";

/** Turns one device's messages into sealed packets of its room, and everyone's back again. */
export function channelFor({ room, key }: Invitation, below: Below) {
  const cipher = cipherFor(key, below);
  const assemble = assembler();
  /** New on every page load, so that it tells the relay nothing and no two tabs share it. */
  const name = randomHex(6, below);
  let number = 0;

  function packets(says: Saying, body: Uint8Array, page?: number): Packet[] {
    const retain = page !== undefined;
    return encode({ from: name, number: ++number, says, body }).map((plain, part) => {
      const topic = retain ? keptTopic(room, `${name}-${page}-${part}`) : liveTopic(room);
      return { topic, payload: cipher.seal(topic, plain), retain };
    });
  }

  function read(topic: string, payload: Uint8Array): Message | Unread {
    const plain = cipher.open(topic, payload);
    if (!plain) return "locked";
    const part = decode(plain);
    if (part === "newer") return part;
    return (part && assemble(part)) ?? "nothing";
  }

  return { name, packets, read, lastNumber: () => number };
}
