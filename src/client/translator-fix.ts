// A browser's translator swaps each text node for a `<font>`, and Preact goes on updating the node
// that was taken out. This puts such a node back when it changes, to be translated afresh.
const replacements = new WeakMap<Node, ChildNode>();
const updates = new MutationObserver((records) => {
  for (const { target } of records) replacements.get(target)?.replaceWith(target);
});
const swaps = new MutationObserver((records) => {
  for (const { removedNodes, addedNodes, previousSibling } of records) {
    const [text] = removedNodes;
    const font = addedNodes[0] ?? previousSibling;
    if (!(text instanceof Text && font instanceof Element && font.localName === "font")) continue;
    replacements.set(text, font);
    updates.observe(text, { characterData: true });
  }
});
swaps.observe(document.body, { childList: true, subtree: true });
