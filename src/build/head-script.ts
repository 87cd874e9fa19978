/**
 * Runs before the first paint. It tells the styles that scripts work, and which theme the reader
 * chose, so that the other never flashes. Reading storage throws where the browser blocks it.
 */
export const HEAD_SCRIPT = `{
  const { dataset } = document.documentElement;
  dataset.script = "";
  try {
    dataset.theme = localStorage.getItem("two-midnights:" + dataset.base + ":theme") ?? "";
  } catch {}
}`;
