import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { stepOf } from "#rules/six-hours/game.ts";
import type { StoryDeskProps } from "../props.ts";
import type { DiscoveryId } from "../sheet/discoveries.ts";

/** Older saves stored whether these panels were open, in a draft named `<panel>.open`. */
const LEGACY_DRAFT_PANELS = ["roll", "bank", "rival", "act", "lover", "suspect", "prompt"] as const;

/** A drawer or board that the player has opened over the journal. */
export type Panel =
  | { name: (typeof LEGACY_DRAFT_PANELS)[number] }
  | { name: "meet" | "spark" | "oracle" | "question" | "hour" | "before-gift" | "sheet" }
  | { name: "guest" | "thread" | "danger"; at: number }
  | { name: "discovery"; id: DiscoveryId };

export const OpenPanel = createContext<(panel: Panel | null) => void>(() => undefined);
export const useOpenPanel = () => useContext(OpenPanel);

/** These take the board's place, and a drawer can open over them. */
const replacesBoard = (panel: Panel | null) =>
  panel?.name === "roll" || panel?.name === "before-gift";

/** What is open. Making a move closes a drawer, unless it is the sheet; leaving the scene clears the board. */
export function usePanels({ desk }: StoryDeskProps) {
  const { game } = desk;
  const drafted = LEGACY_DRAFT_PANELS.filter((name) => desk.drafts[`${name}.open`] === "true");
  const first = drafted[0] ? { name: drafted[0] } : null;
  const [board, setBoard] = useState<Panel | null>(replacesBoard(first) ? first : null);
  const [drawerState, setDrawerState] = useState({
    panel: (replacesBoard(first) ? null : first) as Panel | null,
    game,
  });
  const drawer =
    drawerState.game === game || drawerState.panel?.name === "sheet" ? drawerState.panel : null;
  const inScene = stepOf(game) === "scene";
  useLayoutEffect(() => {
    if (!inScene) setBoard(null);
  }, [inScene]);

  /** Given null, it closes the topmost panel. */
  function open(panel: Panel | null) {
    for (const name of drafted) desk.draft(`${name}.open`, "");
    if (replacesBoard(panel) || (!panel && !drawer)) setBoard(inScene ? panel : null);
    setDrawerState({ panel: replacesBoard(panel) ? null : panel, game });
  }
  return { board: inScene ? board?.name : undefined, drawer, open };
}
