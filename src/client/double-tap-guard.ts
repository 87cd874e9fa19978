// One gesture is one move, on every control of the site. The second half of a double tap would land
// on whatever the first half put there, so it is dropped. Taps elsewhere are never delayed, and a
// control that is meant to be drummed on (Undo, one more die) says so with `data-repeat`.
import { closest } from "./dom.ts";
import { isSameGesture, type Touch } from "./double-tap.ts";

let last: { touch: Touch; repeater: HTMLElement | null } | undefined;
let echo = false;

const repeaterAt = (event: Event) => closest(event, "[data-repeat]");

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin(event: PointerEvent): void {
  const drummed = !!last?.repeater && last.repeater === repeaterAt(event);
  echo = !!last && isSameGesture(last.touch, event) && !drummed;
}

function finish(event: MouseEvent): void {
  // A click made by the keyboard, a screen reader or a script has no count of presses.
  if (!event.detail) return;
  if (echo) drop(event);
  else last = { touch: event, repeater: repeaterAt(event) };
}

// A held key repeats too, into whichever control the focus was handed to.
function hold(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && !closest(event, "textarea, [data-repeat]"))
    drop(event);
}

addEventListener("pointerdown", begin, true);
addEventListener("click", finish, true);
addEventListener("keydown", hold, true);
