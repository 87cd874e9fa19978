// Pagefind is the only user of this worker's fetch and timers, so both are tuned for it.

const network = fetch.bind(self);
const early = new Map<string, Promise<ArrayBuffer>>();

/** Pagefind takes its files gzipped or not, and the browser unzips them faster than it does. */
async function unzipped(path: string): Promise<ArrayBuffer> {
  const bytes = await (await network(path)).arrayBuffer();
  if (new Uint8Array(bytes)[0] !== 0x1f) return bytes;
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

/** Pagefind asks for its files one after another. Fetched at once, five round trips become two. */
export const fetchEarly = (path: string): void => void early.set(path, unzipped(path));

self.fetch = async (address, options) => {
  const bytes = await early.get(new URL(String(address), location.href).pathname);
  return bytes ? new Response(bytes) : network(address, options);
};

// It also sleeps for 50 ms at a time while it waits to be ready.
const later = setTimeout.bind(self);
Object.assign(self, { setTimeout: (wake: () => void) => later(wake, 4) });
