import { expect } from "@playwright/test";
import { frozen } from "../support/story.ts";
import { test } from "./device.ts";

test("a reader tries a demo, and finds a rule in the other book", async ({ device }) => {
  const reader = await device();
  await reader.visit("six-hours/rolling/");
  await reader.tap(/Goal: the key/);
  await reader.sees("[data-part~=demo]", /It is yours.*She feels the tug/);

  await reader.tap("Search");
  await reader.type("Search the rules", "kitty");
  await reader.press("[aria-busy=false] a", /kitty/i);
  await reader.isAt(/midnight-and-sea\/setup\/#kitty$/);
});

test("an evening of Six Hours goes on across a reload, and leaves a story", async ({ device }) => {
  const player = await device();
  await player.visit("six-hours/play/");
  await player.tap(/^Surprise me/);
  await player.press("input", "Real dice");
  await player.type(/^Faces of/, "5");
  await player.tap("Roll the event");
  await player.type("Write what happens", "The candles gutter.");
  await player.hasSaved("The candles gutter.");

  await player.reload();
  expect(await player.valueOf("Write what happens")).toBe("The candles gutter.");
  await player.tap("Risk something");
  await player.type(/^Faces of/, "6 5 4");
  await player.tap("Roll 3 dice", "Place for me", "So be it", "Menu", /story/);
  await player.scrollTo("article p", /^To be continued/);
  await player.sees("article p", /The candles gutter/);
});

test("a table of Midnight and SEA goes on across a reload, with its undo", async ({ device }) => {
  const table = await device();
  await table.visit("midnight-and-sea/play/");
  await table.tap("2 players", "Begin in Midnight", "Skip the introductions", "The scene is set");
  await table.tap(/is scared/, /^Stake 3/);
  await table.press("input", "Real dice");
  await table.type(/^Faces of/, "6 6 6");
  await table.tap("Roll 3 dice");
  await table.hasSaved('"phase":"divide"');

  await table.reload();
  await table.tap("Undo");
  await table.sees("[data-part~=step-board]", /^Wren, roll/);
  await table.tap("Redo", "Take them", /^Grant /, "Go on");
  await table.sees("[data-part~=step-board] *", /^Wren, set the scene/);
  await table.sees("figure", /Kitty 13/);
});

test("a backup made in one browser is restored whole in another", async ({ device }) => {
  const [first, second] = await Promise.all([device(), device()]);
  await first.visit("games/");
  await first.offerFile(frozen("backup-v1"));
  await first.sees("li", /Odile at the ball/);
  const backup = await first.download("Back up everything");

  await second.visit("games/");
  await second.offerFile(backup);
  await second.sees("[role=status]", /Restored 3 games/);
  await second.reload();
  await second.sees("li", /Wren, Osei and Marrow/);
  const again = await second.download("Back up everything");
  expect(JSON.parse(again).saves).toEqual(JSON.parse(backup).saves);
});

test("a guest joins a table hosted in Chromium, and each sees the other's move", async ({
  device,
}) => {
  const [host, guest] = await Promise.all([device("Chromium"), device()]);
  await host.visit("midnight-and-sea/play/");
  await host.tap("2 players", "Play on several devices");
  await guest.visit(await host.valueOf(/^Whoever has this link can join/));
  await guest.tap(/^Osei Free/, "Done", "Begin, for everyone");
  await guest.tap("Skip the introductions", "The scene is set");
  await host.tap(/^Wren Free/);
  await host.tap(/is scared/);
  await guest.sees("[data-part~=step-board] *", /Then stake the dice/);
  await guest.hasSaved('"phase":"stake"');

  await guest.reload();
  await guest.sees("button", "2 devices connected");
  await guest.tap(/^Stake 3/);
  await host.sees("[data-part~=step-board]", /^Wren, roll/);
});
