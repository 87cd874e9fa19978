// Makes the browser's Back close an open layer, such as a drawer or the story, before it leaves the page.
//
// Each open layer has a history entry, whose state holds its depth. A layer that is closed by a button
// leaves its entry behind, because `history.back()` would cancel a navigation that the same button
// began. The next layer reuses that entry, and Back skips over any that are still unused.

/** The close function of each open layer, the top one last. */
const layers: (() => void)[] = [];
/** The depth of the current history entry. The page's own entry has depth 0. */
let depth = 0;
/** The page's address when a layer was last opened. An older entry may have an older one. */
let address: string | undefined;
/** A traversal of our own is under way. */
let skipping = false;

const depthOf = (state: unknown) => (state as { layers?: number } | null)?.layers;

function skipBack(entries: number): void {
  skipping = true;
  history.go(-entries);
}

function onTraversal({ state }: PopStateEvent): void {
  const [from, to, ours] = [depth, depthOf(state), skipping];
  depth = to ?? 0;
  skipping = false;
  // An entry without a depth is an anchor's, and is left to the browser.
  if (to === undefined || to >= from) return;
  if (!ours && !layers.length) return skipBack(to + 1);
  if (address) history.replaceState(state, "", address);
  if (ours) return;
  layers.pop()?.();
  if (to > layers.length) skipBack(to - layers.length);
}

if (typeof window !== "undefined") {
  // After a reload, the entries of the layers that were open are still there.
  depth = depthOf(history.state) ?? 0;
  addEventListener("popstate", onTraversal);
  addEventListener("pageshow", () => (skipping = false));
}

/** Registers an open layer. Call the result when it closes in any other way. */
export function closeOnBack(close: () => void): () => void {
  layers.push(close);
  address = location.href;
  history.replaceState({ ...history.state, layers: depth }, "");
  if (depth < layers.length) history.pushState({ ...history.state, layers: ++depth }, "");
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
  };
}
