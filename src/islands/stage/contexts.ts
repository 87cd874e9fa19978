import { createContext, type ComponentChildren } from "preact";

/** True for a stage that is shown inside another page, as in a worked example. */
export const IsEmbedded = createContext(false);

export type View = "menu" | "story" | "corrections" | "unused" | null;

/** Lets anything on a stage open its story or its corrections. */
export const OpenView = createContext<(view: View) => void>(() => undefined);

/** What a page adds to any game's stage: menu items, buttons in the bar, and drawers. */
export const StageExtras = createContext<
  Partial<Record<"menu" | "bar" | "drawers", ComponentChildren>>
>({});
