import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { stepOf } from "#rules/six-hours/game.ts";
import type { StoryDeskProps } from "../props.ts";
import type { DiscoveryId } from "../sheet/discoveries.ts";

/** Earlier releases kept these open in a save's drafts, each under its form's name. */
const LEGACY_DRAFT_PANELS = ["roll", "bank", "rival", "act", "lover", "suspect", "prompt"] as const;

/** Something that the player has opened over the story. */
export type Panel =
  | { name: (typeof LEGACY_DRAFT_PANELS)[number] }
  | { name: "meet" | "spark" | "oracle" | "question" | "hour" | "eve" | "sheet" }
  | { name: "guest" | "thread" | "danger"; at: number }
  | { name: "blank"; blank: DiscoveryId };

export const OpenPanel = createContext<(panel: Panel | null) => void>(() => undefined);
export const useOpenPanel = () => useContext(OpenPanel);

/** These take the board's place, and a drawer can open over them. */
const onBoard = (panel: Panel | null) => panel?.name === "roll" || panel?.name === "eve";

/** What is open. Making a move closes a drawer, unless it is the sheet; leaving the scene clears the board. */
export function usePanels({ desk }: StoryDeskProps) {
  const { game } = desk;
  const drafted = LEGACY_DRAFT_PANELS.filter((name) => desk.drafts[`${name}.open`] === "true");
  const first = drafted[0] ? { name: drafted[0] } : null;
  const [board, setBoard] = useState<Panel | null>(onBoard(first) ? first : null);
  const [over, setOver] = useState({
    panel: (onBoard(first) ? null : first) as Panel | null,
    game,
  });
  const drawer = over.game === game || over.panel?.name === "sheet" ? over.panel : null;
  const inScene = stepOf(game) === "scene";
  useLayoutEffect(() => {
    if (!inScene) setBoard(null);
  }, [inScene]);

  /** Given nothing, it closes what is on top. */
  function open(panel: Panel | null) {
    for (const name of drafted) desk.draft(`${name}.open`, "");
    if (onBoard(panel) || (!panel && !drawer)) setBoard(inScene ? panel : null);
    setOver({ panel: onBoard(panel) ? null : panel, game });
  }
  return { board: inScene ? board?.name : undefined, drawer, open };
}
