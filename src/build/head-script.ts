/**
 * Runs before the first paint. It tells the styles that scripts work, and which theme the reader
 * chose, so that the other never flashes. Reading storage throws where the browser blocks it.
 * A page is "arriving" only if it opens at its top: an anchor, a reload or Back needs true heights.
 */
export const HEAD_SCRIPT = `{
  const { dataset } = document.documentElement;
  dataset.script = "";
  if (!location.hash && performance.getEntriesByType("navigation")[0]?.type === "navigate")
    dataset.arriving = "";
  try {
    dataset.theme = localStorage.getItem("two-midnights:" + dataset.base + ":theme") ?? "";
  } catch {}
}`;
