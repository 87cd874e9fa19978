import { closest, element } from "./dom.ts";

const card = element("span");
card.id = "definition";
let shown: HTMLAnchorElement | undefined;

/** In the rule dialog a term only shows its definition, so that the player stays in the game. */
const isOverGame = (term: Element): boolean => !!term.closest("dialog");

function hide(): void {
  shown?.removeAttribute("aria-describedby");
  shown = undefined;
  card.remove();
}

function show(term: HTMLAnchorElement): void {
  hide();
  shown = term;
  const link = element("a", "Glossary");
  link.href = term.href;
  // The term is itself this link, so it needs no tab stop of its own.
  link.tabIndex = -1;
  card.replaceChildren(`${term.dataset.means} `, isOverGame(term) ? "" : link);
  term.after(card);
  term.setAttribute("aria-describedby", card.id);
  // The card is measured at the origin of its container, which is the page or the dialog.
  card.style.translate = "";
  const origin = card.getBoundingClientRect();
  const { left, top, bottom } = term.getBoundingClientRect();
  const frame = term.closest("dialog")?.getBoundingClientRect() ?? {
    left: 0,
    right: document.documentElement.clientWidth,
    bottom: innerHeight,
  };
  const x = Math.max(frame.left + 8, Math.min(left, frame.right - origin.width - 8));
  const y = bottom + origin.height > frame.bottom ? top - origin.height : bottom;
  card.style.translate = `${x - origin.left}px ${y - origin.top}px`;
}

function showOrHide(event: Event): void {
  const term = closest<HTMLAnchorElement>(event, "[data-part~=term]");
  // A tap opens the definition; Enter, whose click has no detail, goes on to the glossary.
  if (term && event.type === "click" && ((event as MouseEvent).detail || isOverGame(term)))
    event.preventDefault();
  if (term && term !== shown) show(term);
  else if (
    !term &&
    !closest(event, "#definition") &&
    !(event.type === "mouseover" && shown === document.activeElement)
  )
    hide();
}

for (const type of ["mouseover", "focusin", "click"]) addEventListener(type, showOrHide);
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !card.offsetWidth) return;
  // This press closes the card, and leaves a dialog under it open.
  event.preventDefault();
  hide();
});
