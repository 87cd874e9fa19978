import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useCloseOnBack } from "#islands/kit/use-close-on-back.ts";
import { FACES, type Face } from "#rules/dice.ts";
import { stepOf, type Game } from "#rules/six-hours/game.ts";
import type { StoryDeskProps } from "../props.ts";
import type { DiscoveryId } from "../sheet/discoveries.ts";

/** Older saves stored whether these panels were open, in a draft named `<panel>.open`. */
const LEGACY_DRAFT_PANELS = ["roll", "bank", "rival", "act", "lover", "suspect", "prompt"] as const;

/** The draft that reopens a half-prepared roll after a reload: "hour/act opposed", as in "2/" or "2/5". */
const OPEN_ROLL = "stage.roll";

/** A drawer or board that the player has opened over the journal. */
export type Panel =
  | { name: Exclude<(typeof LEGACY_DRAFT_PANELS)[number], "roll"> }
  | { name: "roll"; against?: Face }
  | { name: "meet" | "spark" | "oracle" | "question" | "hour" | "before-gift" }
  | { name: "more" | "cast" | "sheet" }
  // Named by their text, because another device's move can change their index.
  | { name: "guest" | "thread" | "danger"; text: string }
  | { name: "discovery"; id: DiscoveryId };

export interface OpenedPanel {
  panel: Panel;
  /** The game when it was opened. */
  game: Game;
  /** How many moves this device had made by then. */
  ownMoves: number;
}

export const OpenPanel = createContext<(panel: Panel | null) => void>(() => undefined);
export const useOpenPanel = () => useContext(OpenPanel);

/** These take the board's place, and a drawer can open over them. */
const replacesBoard = (panel?: Panel | null) =>
  panel?.name === "roll" || panel?.name === "before-gift";

const legacyPanels = ({ desk }: StoryDeskProps) =>
  LEGACY_DRAFT_PANELS.filter((name) => desk.drafts[`${name}.open`] === "true");

/** The panel that was open when the page was last closed. */
function storedPanel({ desk }: StoryDeskProps): Panel | undefined {
  const [hour, act] = desk.drafts[OPEN_ROLL]?.split("/") ?? [];
  if (hour === String(desk.game.hour))
    return { name: "roll", against: FACES.find((face) => String(face) === act) };
  return legacyPanels({ desk }).map((name) => ({ name }))[0];
}

/**
 * What is open. A move made on this device closes a drawer, unless it is the sheet, and closes a board
 * if it leaves the scene. A move from another device closes nothing.
 */
export function usePanels({ desk }: StoryDeskProps, ownMoves: number) {
  const { game } = desk;
  const inScene = stepOf(game) === "scene";
  const [first] = useState(() => {
    const panel = storedPanel({ desk });
    return panel ? { panel, game, ownMoves } : null;
  });
  const [lastBoard, setBoard] = useState(replacesBoard(first?.panel) && inScene ? first : null);
  const [lastDrawer, setDrawer] = useState(replacesBoard(first?.panel) ? null : first);
  const board = inScene || lastBoard?.ownMoves === ownMoves ? lastBoard : null;
  const drawer =
    lastDrawer?.ownMoves === ownMoves || lastDrawer?.panel.name === "sheet" ? lastDrawer : null;

  function showBoard(opened: OpenedPanel | null) {
    const roll =
      opened?.panel.name === "roll" && `${opened.game.hour}/${opened.panel.against ?? ""}`;
    if (roll || OPEN_ROLL in desk.drafts) desk.draft(OPEN_ROLL, roll || null);
    setBoard(opened);
  }
  useEffect(() => {
    if (ownMoves) showBoard(board && { ...board, ownMoves });
  }, [ownMoves]);

  /** Given null, it closes the topmost panel. */
  function open(panel: Panel | null) {
    for (const name of legacyPanels({ desk })) desk.draft(`${name}.open`, null);
    // One drawer hands its drafts to the next, so both belong to the same hour.
    const opened = panel && { panel, game: drawer?.game ?? game, ownMoves };
    if (replacesBoard(panel) || (!panel && !drawer)) showBoard(inScene ? opened : null);
    setDrawer(replacesBoard(panel) ? null : opened);
  }
  useCloseOnBack(!!board, () => open(null));
  return { board, drawer, open };
}
