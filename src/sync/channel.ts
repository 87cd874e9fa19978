import { createCipher } from "./cipher.ts";
import { randomHex, type Invitation, type RandomBelow } from "./invitation.ts";
import { decode, encode, type MessageType, type Part } from "./messages.ts";
import { liveTopic, retainedTopic } from "./topics.ts";

/** How many of its long messages a device remembers, to send their lost parts again. */
const REMEMBERED = 4;

export interface Packet {
  topic: string;
  payload: Uint8Array;
  retain: boolean;
}

/** Turns one device's messages into sealed packets of its room, and everyone's packets into parts. */
export function createChannel({ room, key }: Invitation, game: string, randomBelow: RandomBelow) {
  const cipher = createCipher(key, randomBelow);
  /** New on every page load, so that it tells the relay nothing and no two tabs share it. */
  const name = randomHex(6, randomBelow);
  const longMessages = new Map<number, Packet[]>();
  let number = 0;

  function seal(plain: Uint8Array, retainedAs?: string): Packet {
    const topic = retainedAs ? retainedTopic(room, retainedAs) : liveTopic(room);
    return { topic, payload: cipher.seal(topic, plain), retain: !!retainedAs };
  }

  return {
    name,
    packets(says: MessageType, body: Uint8Array = new Uint8Array()): Packet[] {
      const parts = encode({ game, from: name, number: ++number, says, body });
      const page = says.type === "update" ? says.page : undefined;
      const packets = parts.map((plain, part) =>
        seal(plain, page === undefined ? undefined : `${name}-${page}-${part}`),
      );
      if (packets.length > 1) longMessages.set(number, packets);
      const [oldest = 0] = longMessages.keys();
      if (longMessages.size > REMEMBERED) longMessages.delete(oldest);
      return packets;
    },

    /** Some parts of an earlier message again. */
    resent: (message: number, parts: number[]): Packet[] =>
      (longMessages.get(message) ?? []).filter((_, part) => parts.includes(part)),

    /** "locked" if the packet was sealed with another key, and null if it is malformed. */
    read(topic: string, payload: Uint8Array): Part | "locked" | "newer" | null {
      const plain = cipher.open(topic, payload);
      return plain ? decode(plain) : "locked";
    },
  };
}
