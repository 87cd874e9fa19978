import { $theme } from "#state/theme.ts";
import { closest } from "./dom.ts";

const TOGGLE = "[data-toggle-theme]";

const { dataset } = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const system = () => (prefersDark.matches ? "dark" : "light");
const isDark = () => (dataset.theme || system()) === "dark";

function markToggles(): void {
  for (const toggle of document.querySelectorAll(TOGGLE))
    toggle.setAttribute("aria-pressed", String(isDark()));
}

function show(theme = ""): void {
  dataset.theme = theme;
  markToggles();
}

$theme.subscribe((theme) => show(theme));
prefersDark.addEventListener("change", markToggles);
// A game's menu draws its toggle late, and takes the focus when it opens.
addEventListener("focusin", (event) => closest(event, "dialog") && markToggles());

addEventListener("click", (event) => {
  if (!closest(event, TOGGLE)) return;
  const next = isDark() ? "light" : "dark";
  // Choosing what the system already shows goes back to following it.
  const chosen = next === system() ? undefined : next;
  // Shown first, because storing it fails when storage is full.
  show(chosen);
  $theme.set(chosen);
});
