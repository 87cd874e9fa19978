const CHUNK_BYTES = 4_000_000;
const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  new TextEncoder().encode('"\\[]{}');

/**
 * A JSON object with the objects and strings in its lists taken out, so that it is small enough to
 * parse. `{"saves":[{…},{…}]}` becomes `{"saves":["0","1"]}`, and each number is an index of `items`.
 */
export interface Outline {
  json: Blob;
  items: Blob[];
}

/** Where each item starts and ends. Null if the file ends inside a string, list or object. */
async function findItems(file: Blob): Promise<{ start: number; end: number }[] | null> {
  const ranges = [];
  let depth = 0;
  let inList = false;
  let inString = false;
  let isEscaped = false;
  let start = 0;
  for (let offset = 0; offset < file.size; offset += CHUNK_BYTES) {
    const bytes = new Uint8Array(await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer());
    // In UTF-8, no byte of another character equals one of JSON's punctuation marks.
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index];
      const wasBetweenItems = inList && depth === 2 && !inString;
      if (isEscaped) isEscaped = false;
      else if (byte === QUOTE) inString = !inString;
      else if (inString) isEscaped = byte === BACKSLASH;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth++;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;

      if (!inList) inList = depth === 2 && !inString && byte === OPEN_LIST;
      else if (depth < 2) inList = false;
      else if (depth === 2 && !inString) {
        if (!wasBetweenItems) ranges.push({ start, end: offset + index + 1 });
      } else if (wasBetweenItems) start = offset + index;
    }
  }
  return depth > 0 || inString ? null : ranges;
}

/** Reads a UTF-8 file a few megabytes at a time. Null if it is cut off. */
export async function outlineOf(file: Blob): Promise<Outline | null> {
  const ranges = await findItems(file);
  if (!ranges) return null;
  const parts = ranges.flatMap(({ start }, index) => [
    file.slice(ranges[index - 1]?.end ?? 0, start),
    `"${index}"`,
  ]);
  return {
    json: new Blob([...parts, file.slice(ranges.at(-1)?.end ?? 0)]),
    items: ranges.map(({ start, end }) => file.slice(start, end)),
  };
}
