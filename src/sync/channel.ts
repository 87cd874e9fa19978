import { createCipher } from "./cipher.ts";
import { randomHex, type Invitation, type RandomBelow } from "./invitation.ts";
import { assembler, decode, encode, type Message, type MessageType } from "./messages.ts";
import { liveTopic, retainedTopic } from "./topics.ts";

export interface Packet {
  topic: string;
  payload: Uint8Array;
  retain: boolean;
}

/** Why a packet gave no message. */
export type Unread = "locked" | "newer" | "nothing";

/** Turns one device's messages into sealed packets of its room, and everyone's back again. */
export function createChannel({ room, key }: Invitation, below: RandomBelow) {
  const cipher = createCipher(key, below);
  const assemble = assembler();
  /** New on every page load, so that it tells the relay nothing and no two tabs share it. */
  const name = randomHex(6, below);
  let number = 0;

  function packets(says: MessageType, body: Uint8Array, page?: number): Packet[] {
    const retain = page !== undefined;
    return encode({ from: name, number: ++number, says, body }).map((plain, part) => {
      const topic = retain ? retainedTopic(room, `${name}-${page}-${part}`) : liveTopic(room);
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
