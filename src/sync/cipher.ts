import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes, hexToBytes, utf8ToBytes } from "@noble/ciphers/utils.js";
import { randomHex, type RandomBelow } from "./invitation.ts";

const NONCE_BYTES = 24;
const COUNTER_BYTES = 8;

export interface Cipher {
  seal(topic: string, plain: Uint8Array): Uint8Array;
  /** Null if it was sealed with another key or for another topic, or has been changed. */
  open(topic: string, sealed: Uint8Array): Uint8Array | null;
}

/** XChaCha20-Poly1305 in JavaScript, since a page on plain HTTP has no `crypto.subtle`. */
export function createCipher(keyInHex: string, randomBelow: RandomBelow): Cipher {
  const key = hexToBytes(keyInHex);
  // The random part keeps devices apart, and the counter keeps one device's messages apart.
  const nonce = hexToBytes(randomHex(NONCE_BYTES, randomBelow));
  const counter = new DataView(nonce.buffer, NONCE_BYTES - COUNTER_BYTES);
  return {
    seal(topic, plain) {
      counter.setBigUint64(0, counter.getBigUint64(0) + 1n);
      return concatBytes(nonce, xchacha20poly1305(key, nonce, utf8ToBytes(topic)).encrypt(plain));
    },
    open(topic, sealed) {
      const [theirs, body] = [sealed.slice(0, NONCE_BYTES), sealed.slice(NONCE_BYTES)];
      try {
        return xchacha20poly1305(key, theirs, utf8ToBytes(topic)).decrypt(body);
      } catch {
        return null;
      }
    },
  };
}
