// The phone's menu opens without a script. This only closes it on a link, a tap outside it or Escape.
import { closest } from "./dom.ts";

const menu = document.querySelector<HTMLDetailsElement>("[data-part~=site-menu]");

addEventListener("click", (event) => {
  if (menu?.open && (closest(event, "a") || !closest(event, "[data-part~=site-menu]")))
    menu.open = false;
});
menu?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});
