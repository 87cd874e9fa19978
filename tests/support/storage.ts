import { vi } from "vitest";

/** A window with a storage that tests can fill up, and events that they can fire. */
export function fakeWindow() {
  const control = { full: false };
  const localStorage = Object.create({
    getItem: (key) => (Object.hasOwn(localStorage, key) ? localStorage[key] : null),
    removeItem: (key) => delete localStorage[key],
    setItem(key, text) {
      if (control.full) throw new DOMException("Full", "QuotaExceededError");
      localStorage[key] = text;
    },
  });
  const window = Object.assign(new EventTarget(), {
    localStorage,
    requestAnimationFrame: (paint) => paint(),
  });
  vi.stubGlobal("window", window);
  return Object.assign(control, { fire: (type) => window.dispatchEvent(new Event(type)) });
}
