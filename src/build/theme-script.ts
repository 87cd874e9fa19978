import { createHash } from "node:crypto";

/** Runs before the first paint, so that a chosen theme never flashes. */
export const THEME_SCRIPT = `{let d=document.documentElement.dataset;d.script="";try{d.theme=localStorage.getItem("two-midnights:"+d.base+":theme")||""}catch{}}`;

export const THEME_SCRIPT_HASH =
  `sha256-${createHash("sha256").update(THEME_SCRIPT).digest("base64")}` as const;
