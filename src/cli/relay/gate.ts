const PUBLISH = 3;
const QOS_BITS = 0b0110;
const LENGTH_BYTES = 4;
/** Room for any packet but a message: a greeting with its will, a subscription, a ping. */
const LARGEST_OTHER = 1024;

export interface Gate {
  /** Whether the client may go on after sending these bytes. */
  admits(chunk: Uint8Array): boolean;
  /** How much of an unfinished packet has come. */
  unfinished: number;
}

/**
 * Reads the header of each MQTT packet as it goes by. One packet can span any number of WebSocket
 * frames, and the broker would gather all of it before looking at its size.
 */
export function packetGate(largestMessage: number, mayBegin: () => boolean): Gate {
  let header: number[] = [];
  let bodyLeft = 0;

  function readHeader(byte: number): boolean {
    header.push(byte);
    const [first = 0, ...digits] = header;
    const isMessage = first >> 4 === PUBLISH;
    // A promise of delivery would make the broker keep copies.
    if (!digits.length) return mayBegin() && !(isMessage && first & QOS_BITS);
    if (byte & 0x80) return digits.length < LENGTH_BYTES;
    bodyLeft = digits.reduceRight((length, digit) => length * 128 + (digit & 0x7f), 0);
    header = [];
    return bodyLeft <= (isMessage ? largestMessage : LARGEST_OTHER);
  }

  const gate: Gate = {
    unfinished: 0,
    admits(chunk) {
      for (let at = 0; at < chunk.length;) {
        const body = Math.min(bodyLeft, chunk.length - at);
        at += body;
        bodyLeft -= body;
        gate.unfinished = bodyLeft ? gate.unfinished + body : 0;
        if (!body && !readHeader(chunk[at++] ?? 0)) return false;
      }
      return true;
    },
  };
  return gate;
}
