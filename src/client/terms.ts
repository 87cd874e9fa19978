import { closest, element } from "./dom.ts";

const card = element("span");
card.id = "definition";
let shown: HTMLAnchorElement | undefined;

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
  card.replaceChildren(`${term.dataset.means} `, link);
  term.after(card);
  term.setAttribute("aria-describedby", card.id);
  const { left, top, bottom } = term.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = card;
  card.style.left = `${scrollX + Math.max(8, Math.min(left, document.documentElement.clientWidth - offsetWidth - 8))}px`;
  card.style.top = `${scrollY + (bottom + offsetHeight > innerHeight ? top - offsetHeight : bottom)}px`;
}

function showOrHide(event: Event): void {
  const term = closest<HTMLAnchorElement>(event, "main [data-part~=term]");
  // A tap opens the definition; Enter, whose click has no detail, goes on to the glossary.
  if (term && event.type === "click" && (event as MouseEvent).detail) event.preventDefault();
  if (term && term !== shown) show(term);
  else if (
    !term &&
    !closest(event, "#definition") &&
    !(event.type === "mouseover" && shown === document.activeElement)
  )
    hide();
}

for (const type of ["mouseover", "focusin", "click"]) addEventListener(type, showOrHide);
addEventListener("keydown", ({ key }) => key === "Escape" && hide());
