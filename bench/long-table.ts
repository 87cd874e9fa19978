import type { Browser, Page } from "@playwright/test";
import { writeOpenPassage } from "#saves/journal/journal.ts";
import { recordMove } from "#saves/journal/undo.ts";
import type { Save } from "#saves/save.ts";
import { example } from "#data/six-hours/example.data.ts";
import type { Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { playExample } from "#state/desk/example.ts";
import { randomBelow } from "#state/random.ts";
import { sixHours as definition } from "#state/six-hours/definition.ts";
import { connect } from "#sync/connection.ts";
import { invitationCode, newInvitation } from "#sync/invitation.ts";
import { storedGames } from "../tests/support/shelf.ts";
import { SCRIPTS } from "./games.ts";
import { median, onPhone, settle, slowPage } from "./phone.ts";
import { inTurn, ratio, row } from "./report.ts";
import { until } from "./tables.ts";
import { delaysOf, tap } from "./touch.ts";

const [SHORT, LONG] = [300, 3000];
const LAST_WORDS = "This is where the evening stands.";

/** Each move of the worked example, with the game that it leads to and the prose that follows it. */
function exampleMoves() {
  const saves = playExample(definition, example).map(({ save }) => save);
  return saves.slice(1).flatMap(({ game, journal }, at) => {
    const added = journal.filter(({ id }) => id > (saves[at]?.lastEntry ?? 0));
    return added.flatMap(({ move, lines = [] }, nth) =>
      move ? [{ move: move as Move, lines, game, prose: added[nth + 1]?.prose }] : [],
    );
  });
}

/** Plays the worked example over and over at a table, and leaves it at the relay. Returns the invitation. */
async function playedTable(port: number, length: number): Promise<string> {
  const invitation = newInvitation("", randomBelow);
  const address = `ws://127.0.0.1:${port}/relay`;
  const { device, close } = connect({
    definition,
    invitation,
    address,
    name: "host",
    randomBelow,
    onChange() {},
  });
  const fresh = SCRIPTS[definition.id].fresh as Save<Game>;
  const moves = exampleMoves();
  const write = (prose: string) =>
    device.edit((save) => writeOpenPassage(save, definition.partOf(save.game), prose));
  const published = () => until(() => device.isCaughtUp() && device.isPublished());

  device.begin(fresh);
  for (let made = 1; made <= length; made++) {
    const { move, lines, prose, ...played } = moves[made % moves.length] as (typeof moves)[0];
    // It ends where the script of taps begins.
    const game = made === length ? fresh.game : played.game;
    device.edit(
      (save) => recordMove(definition, save, move, { ok: true, game, lines, events: [] }),
      move,
    );
    await published();
    if (prose) write(prose);
  }
  device.edit((save) => ({ ...save, writing: null }));
  write(LAST_WORDS);
  await published();
  close();
  return invitationCode(invitation);
}

async function measure(page: Page, invitation: string) {
  const start = performance.now();
  await page.goto(`/${definition.id}/play/#${invitation}`, { waitUntil: "commit" });
  await page.waitForFunction((words) => document.body?.textContent.includes(words), LAST_WORDS, {
    timeout: 120_000,
  });
  const join = performance.now() - start;
  await settle(page);

  await page.getByRole("textbox", { name: "Write what happens" }).focus();
  const keys = await delaysOf(page, "keydown", () =>
    page.keyboard.type("The candles gutter. ", { delay: 120 }),
  );
  const taps = await delaysOf(page, "pointerup", () => tap(page, ...SCRIPTS[definition.id].round));
  await settle(page);
  const [shared = ""] = await storedGames(page);
  const plain = JSON.stringify({ ...(JSON.parse(shared) as Save), table: undefined });
  return {
    join,
    key: median(keys),
    move: median(taps),
    shared: shared.length,
    plain: plain.length,
  };
}

/** What a key, a move, joining and the save cost in a shared game of 3,000 moves, at 4× CPU slowdown. */
export async function longTable(browser: Browser, port: number): Promise<void> {
  const invitations = {
    short: await playedTable(port, SHORT),
    long: await playedTable(port, LONG),
  };
  const runs = await inTurn(async () => {
    const figures: Record<string, number> = {};
    for (const [length, invitation] of Object.entries(invitations)) {
      const measured = await onPhone(
        browser,
        `http://127.0.0.1:${port}`,
        async (context) => measure(await slowPage(context), invitation),
        "block",
      );
      for (const [name, figure] of Object.entries(measured)) figures[`${name} ${length}`] = figure;
    }
    return figures;
  });

  const against = "in a shared game of 3,000 moves, × one of 300";
  ratio(`A key ${against}`, runs("key long"), runs("key short"), 1.2);
  ratio(`A move ${against}`, runs("move long"), runs("move short"), 1.2);
  ratio(
    `Joining, until the present position shows, ${against}`,
    runs("join long"),
    runs("join short"),
    3,
  );
  const [shared, plain] = [median(runs("shared long")), median(runs("plain long"))];
  row(
    "The shared save's size at 3,000 moves, × the same game unshared",
    `${Math.round(shared / 1000)} kB`,
    `${Math.round(plain / 1000)} kB`,
    (shared / plain).toFixed(2),
    "2 ×",
    shared / plain <= 2 ? "met" : "**missed**",
  );
}
