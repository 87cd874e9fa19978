// Drops the second tap of a double tap, which would otherwise land on whatever control the first
// tap put in that place. No tap is delayed. A control that is meant to be tapped repeatedly, such as
// Undo, opts out with `data-repeat`.
import { closest } from "./dom.ts";
import { isSameGesture, type Touch } from "./double-tap.ts";

let last: { touch: Touch; repeatable: HTMLElement | null } | undefined;
let isSecondTap = false;

const repeatableAt = (event: Event) => closest(event, "[data-repeat]");

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPointerDown(event: PointerEvent): void {
  const repeated = !!last?.repeatable && last.repeatable === repeatableAt(event);
  isSecondTap = !!last && isSameGesture(last.touch, event) && !repeated;
}

function onClick(event: MouseEvent): void {
  // A click made by the keyboard, a screen reader or a script has a `detail` of 0.
  if (!event.detail) return;
  if (isSecondTap) drop(event);
  else last = { touch: event, repeatable: repeatableAt(event) };
}

// A held Enter key would likewise press whichever control receives the focus next.
function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && !closest(event, "textarea, [data-repeat]"))
    drop(event);
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
