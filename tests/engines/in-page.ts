// WebDriver sends these functions to the page as text, so each stands alone.

/** The first shown, enabled element whose label or text matches, in the top dialog if one is open. */
export function findNamed(selector, pattern) {
  const within = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  // Not `element.labels`: WebKitGTK 2.50 aborts when it collects that list after the label.
  const labels = [...within.querySelectorAll("label")];
  const labelOf = (element) => labels.find((label) => label.control === element);
  const nameOf = (element) =>
    (element.getAttribute("aria-label") ?? (labelOf(element) ?? element).innerText)
      .replace(/\s+/g, " ")
      .trim();
  return [...within.querySelectorAll(selector)].find(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.matches(":disabled, [inert] *, astro-island[ssr] *") &&
      new RegExp(pattern).test(nameOf(element)),
  );
}

/** Brings an element into view, and says whether it has stopped moving. */
export async function isAtRest(element) {
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const place = () => JSON.stringify(element.getBoundingClientRect());
  const before = place();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  return place() === before;
}

/** Notes errors and policy violations where a reload does not lose them. */
export function noteFaults() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) => note(`Blocked: ${event.blockedURI}`));
}

/** Keeps the next file that the page offers, since WebDriver cannot answer a dialog for saving. */
export function catchDownload() {
  const { createObjectURL } = URL;
  window.offered = new Promise((done) => {
    URL.createObjectURL = (blob) => (done(blob.text()), createObjectURL(blob));
  });
  HTMLAnchorElement.prototype.click = () => undefined;
}

/** The text of every stored game. */
export async function storedGames() {
  const result = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const { name } = (await indexedDB.databases()).find((one) => !one.name.endsWith(":values"));
  const database = await result(indexedDB.open(name));
  const texts = await result(database.transaction("texts").objectStore("texts").getAll());
  database.close();
  return texts;
}
