import { write } from "../state/storage.ts";
import { byId } from "./dom.ts";

const { dataset } = document.documentElement;
const button = byId("theme");
const system = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
const isDark = () => (dataset.theme || system()) === "dark";
const show = () => button.setAttribute("aria-pressed", String(isDark()));

button.onclick = () => {
  const next = isDark() ? "light" : "dark";
  // Choosing what the system already shows goes back to following it.
  dataset.theme = next === system() ? "" : next;
  write("theme", dataset.theme || null);
  show();
};
show();
