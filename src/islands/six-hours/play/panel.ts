import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { OnStage } from "../desk.ts";
import type { Blanks } from "./blanks.ts";

/** Earlier releases kept these open in a save's drafts, each under its form's name. */
const ONCE_DRAFTED = ["roll", "bank", "rival", "act", "lover", "suspect", "prompt"] as const;

/** Something that the player has opened over the story. */
export type Panel =
  | { name: (typeof ONCE_DRAFTED)[number] }
  | { name: "meet" | "spark" | "oracle" | "question" | "hour" | "eve" | "sheet" }
  | { name: "guest" | "thread" | "danger"; at: number }
  | { name: "blank"; blank: Blanks };

export const OpenPanel = createContext<(panel: Panel | null) => void>(() => undefined);
export const useOpen = () => useContext(OpenPanel);

/** The one panel that is open. Making a move closes it, unless it is the sheet. */
export function usePanel({ desk }: OnStage): [Panel | null, (panel: Panel | null) => void] {
  const drafted = ONCE_DRAFTED.filter((name) => desk.drafts[`${name}.open`] === "true");
  const [opened, setOpened] = useState(() => ({
    panel: (drafted[0] ? { name: drafted[0] } : null) as Panel | null,
    game: desk.game,
  }));
  function open(panel: Panel | null) {
    for (const name of drafted) desk.draft(`${name}.open`, "");
    setOpened({ panel, game: desk.game });
  }
  const stands = opened.game === desk.game || opened.panel?.name === "sheet";
  return [stands ? opened.panel : null, open];
}
