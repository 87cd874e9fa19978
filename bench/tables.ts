import { setTimeout as sleep } from "node:timers/promises";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import type { Correction } from "#rules/corrections.ts";
import { newGame } from "#rules/midnight-and-sea/new-game.ts";
import { makeMove } from "#saves/journal/undo.ts";
import { newSave } from "#saves/save.ts";
import { midnightAndSea as definition } from "#state/midnight-and-sea/definition.ts";
import { randomBelow } from "#state/random.ts";
import { connect } from "#sync/connection.ts";
import { newInvitation } from "#sync/invitation.ts";

export const DEVICES = 8;

export async function until(isSo: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 120_000; !isSo(); await sleep(1))
    if (Date.now() > deadline) throw new Error(`It never came about that ${isSo}.`);
}

/** A table of eight devices that have everything but a screen. */
export async function screenlessTable(address: string) {
  const invitation = newInvitation("", randomBelow);
  const made = newGame(READY_MADE.slice(0, DEVICES).map((sheet) => ({ name: "", sheet })));
  if (!made.ok) throw new Error(made.reason);
  const ignore = () => undefined;
  const usual = {
    definition,
    invitation,
    address,
    randomBelow,
    onChange: ignore,
  };
  const all = Array.from({ length: DEVICES }, (_, at) => connect({ ...usual, name: `${at}` }));
  all[0]?.device.begin(newSave(definition, "", made.game, made.lines));
  await until(() => all.every(({ device }) => device.isCaughtUp() && device.read()));
  let moves = 0;

  return {
    room: invitation.room,
    isWhole: () => all.every(({ state }) => state() === "connected"),
    /** The next device in turn makes a move. It is the same one always, so that any growth shows. */
    async move() {
      const { device } = all[moves++ % DEVICES] as (typeof all)[0];
      const dice = 10 + (moves % 2);
      const move: Correction = {
        type: "correct",
        group: "Table",
        label: "Kitty",
        value: `${dice}`,
      };
      await until(() => device.head()?.depth === moves);
      device.edit((save) => makeMove(definition, save, move).save, move);
    },
    close: () => all.forEach(({ close }) => close()),
  };
}
