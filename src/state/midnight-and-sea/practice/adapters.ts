import { currentList, playerAt, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { playWithinTurn, type Move } from "#rules/midnight-and-sea/play.ts";
import { mark, type ItemKind } from "#rules/midnight-and-sea/sheet/marking.ts";
import type { HeldItem } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { mended } from "#rules/midnight-and-sea/sheet/starting.ts";
import { withWrittenRecorded } from "#rules/midnight-and-sea/sheet/written.ts";
import type { PracticeAdapter } from "../../practice/practice-desk.ts";
import { practice, practiceGame, type PracticeSheet } from "./store.ts";

const BETWEEN_SITUATIONS: Game["phase"][] = ["frame", "audience", "epilogue", "ended"];

/** A table of two, where the same seat is Voyager turn after turn. */
export const rollAdapter: PracticeAdapter<PracticeSheet, Game, Move> = {
  store: practice,
  play: playWithinTurn,

  gameOn(table) {
    const game = practiceGame(table);
    const waitsToRoll = game.phase === "roll" || game.phase === "penalty";
    // The builder can erase the entry that was about to be rolled.
    const erased = waitsToRoll && !currentList(game).slots[game.situation.slot];
    return erased ? practiceGame({ ...table, underWay: null }) : game;
  },

  tableAfter(game, before) {
    const { voyager, phase, situation, switches } = game;
    const played = { ...playerAt(game, 0).sheet, name: before.sheet.name };
    return {
      sheet: withWrittenRecorded(before.sheet, played),
      partner: playerAt(game, 1).sheet,
      setting: playerAt(game, rollAdapter.gameOn(before).voyager).setting,
      switches,
      underWay: BETWEEN_SITUATIONS.includes(phase) ? null : { voyager, phase, situation },
    };
  },
};

/** Gives the practice Voyager an Asset or a Liability. */
export const addPracticeItem = (kind: ItemKind, held: HeldItem): void =>
  practice.update((now) => {
    const game = rollAdapter.gameOn(now.table);
    const voyager = voyagerOf(game);
    const marked = mark({ sheet: voyager.sheet, circled: [] }, { type: "gain", kind, ...held });
    if (!marked.ok) return now;
    voyager.sheet = marked.game.sheet;
    return { ...now, table: rollAdapter.tableAfter(game, now.table), said: marked.lines };
  });

/** Takes the marks of practice off both sheets, and leaves the characters as they were written. */
export const mendedTable = ({ sheet, switches }: PracticeSheet): Partial<PracticeSheet> => ({
  sheet: mended(sheet, switches.twelveInAll),
  partner: practice.initial.table.partner,
  underWay: null,
});
