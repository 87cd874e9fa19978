// The phone's menu opens without a script. This only closes it when the reader is done with it.
import { closest } from "./dom.ts";

const menu = document.querySelector<HTMLDetailsElement>(".masthead-menu");

addEventListener("click", (event) => {
  if (menu?.open && (closest(event, "a") || !closest(event, ".masthead-menu"))) menu.open = false;
});
menu?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});
