// The story of a table: what its journal shows, besides the questions and whatever was written.
import { isFace } from "#rules/dice.ts";
import { headingOf, type Game, type Player } from "#rules/midnight-and-sea/game.ts";
import { sideOfItem } from "#rules/midnight-and-sea/lists.ts";
import { epilogueSides } from "#rules/midnight-and-sea/moves/end-of-turn.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { AIMS, otherSide, SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { joinWithAnd, plural, withFullStop, withoutFullStop } from "#rules/words.ts";
import { partsOf } from "#saves/journal/journal.ts";
import type { JournalEntryData, Save } from "#saves/save.ts";
import type { RecordRow, StoryRecord, StorySource } from "#saves/story/source.ts";
import { whyEnded } from "./ending.ts";
import { factsIn } from "./facts.ts";
import { characterIn, opensScene, OUTCOMES, sceneIn, type Scene } from "./scenes.ts";

const AIM_LABELS = {
  midnight: { seeks: "needs", shuns: "is avoiding" },
  sea: { seeks: "wants", shuns: "does not want" },
};
const UNWANTED = { midnight: "Did not need", sea: "Did not want" };

/** An imported journal's moves are checked only for their type, so a text may be anything. */
const row = (id: string, label: string, text: unknown = "", tone?: RecordRow["tone"]) => ({
  id,
  label,
  text: typeof text === "string" ? text : "",
  tone,
});

/** What an Action that was rolled completes, such as "I impose my will by". A Reaction stands alone. */
function choiceBefore(roll: JournalEntryData, entries: JournalEntryData[], side: Side): string {
  if (side !== "sea") return "";
  const earlier = entries
    .slice(0, entries.indexOf(roll))
    .map(({ move }) => move as Move | undefined);
  const picked = earlier.findLast((move) => move?.type === "choose" || move?.type === "retry");
  const choice = picked && SETTINGS.sea.choices[picked.slot];
  return choice ? `${choice} ` : "";
}

/** What one move adds to its scene. `entries` are those of the whole scene. */
function rowsOf(entry: JournalEntryData, entries: JournalEntryData[], game: Game): RecordRow[] {
  const move = entry.move as Move | undefined;
  const facts = factsIn(entry, game);
  const { side = "midnight" } = facts;
  const sheet = characterIn(facts, game);
  const nameAt = (seat: unknown) => game.players[Number(seat)]?.sheet.name ?? "";
  const name = nameAt(facts.seat);
  const isListed = (item: string) => sideOfItem(item) && !game.struck?.includes(item);
  const crossed = `${name}, to ${SETTINGS[otherSide(side)].name}`;
  const end =
    facts.end && row("end", OUTCOMES[facts.end], facts.end === "given-up" ? "" : crossed, "bad");

  function ofMove(): RecordRow | false | undefined {
    switch (move?.type) {
      case "frame": {
        const aim = AIMS.find((one) => one === move.aim);
        return aim && row("aim", `${name} ${AIM_LABELS[side][aim]}`, sheet?.[side][aim]);
      }
      case "resume":
        return row("resumed", "Taken up again, mid-scene");
      case "roll": {
        const choice = choiceBefore(entry, entries, sceneIn(entries, game)?.side ?? side);
        const text = facts.entry && choice + facts.entry;
        return facts.roll === "resolved"
          ? row("roll", OUTCOMES.resolved, text, "good")
          : row("roll", "Burned", text, "bad");
      }
      case "helper":
        return row(
          "helper",
          move.role === "asset" ? "Helped by" : "Hindered by",
          nameAt(move.seat),
        );
      case "grant":
        return !!isListed(move.item) && row("item", `An Asset for ${name}`, move.item);
      case "impose":
        return !!isListed(move.item) && row("item", `A Liability for ${name}`, move.item);
      case "buy":
        return row("entry", `A new entry for ${nameAt(move.seat)}`, move.name);
      case "relate":
        return row("entry", "From the ashes", move.name);
      case "cross":
        return row("crossing", "A crossing", crossed);
    }
  }
  return [ofMove(), end].filter((one) => !!one);
}

function fateOf(sheet: Sheet, scenes: Scene[]): string[] {
  const own = scenes.filter(({ voyager, outcome }) => voyager === sheet && outcome !== "suspended");
  const resolved = own.filter(({ outcome }) => outcome === "resolved").length;
  const burned = SIDES.flatMap((side) => sheet[side].burned.map(({ name }) => `“${name}”`));
  const held = (items: Sheet["assets"]) => joinWithAnd([...new Set(items.map(({ item }) => item))]);
  return [
    own.length > 0 && `Resolved ${resolved} of ${plural(own.length, "situation")}`,
    `Burned ${joinWithAnd(burned) || "nothing"}`,
    sheet.assets.length > 0 && `Could count on: ${held(sheet.assets)}`,
    sheet.liabilities.length > 0 && `Never shook off: ${held(sheet.liabilities)}`,
  ].filter((outcome) => outcome !== false);
}

const aboutOf = ({ name, sheet }: Player): string =>
  [...SIDES.map((side) => sheet[side].who.trim()), name === sheet.name ? "" : `Played by ${name}`]
    .filter(Boolean)
    .map(withFullStop)
    .join(" ");

export function chronicleOf<Art>(
  { game, journal }: Save<Game>,
  art: { cover?: Art; portraitOf?(sheet: Sheet): Art } = {},
): StorySource<Art> {
  const parts = partsOf(journal);
  const partOfEntry = new Map(
    parts.flatMap(({ entries }) => entries.map(({ id }) => [id, entries])),
  );
  const portrait = (sheet: Sheet) => ({ name: sheet.name, art: art.portraitOf?.(sheet) });

  function epilogueOf(entry: JournalEntryData): StoryRecord<Art>[] {
    const sheet = characterIn(factsIn(entry, game), game);
    if (!sheet) return [];
    const rows = epilogueSides(sheet).map((side) => row(side, UNWANTED[side], sheet[side].shuns));
    return [{ id: "epilogue", ...portrait(sheet), rows }];
  }

  return {
    cover: {
      art: art.cover,
      epigraph: "One night, in the city and under it",
      cast: game.players.map((player, seat) => ({
        id: `${seat}`,
        ...portrait(player.sheet),
        about: aboutOf(player),
      })),
    },
    headingOf({ id, entries }) {
      if (id === "epilogue") return { label: withoutFullStop(whyEnded(game)), title: "Epilogues" };
      const scene = sceneIn(entries, game);
      if (!scene) return { label: headingOf(id) };
      return {
        label: `${headingOf(id)} · ${scene.whose}`,
        title: scene.items.join(", "),
        // What came before it, such as an introduction or the last scene's gift, stands above it.
        opensAt: entries.find(opensScene)?.id,
      };
    },
    recordsOf(entry) {
      const move = entry.move as Move | undefined;
      if (move?.type === "epilogue") return move.told ? epilogueOf(entry) : [];
      const rows = rowsOf(entry, partOfEntry.get(entry.id) ?? [], game);
      const isRoll = move?.type === "roll" && Array.isArray(move.faces);
      return rows.length
        ? [{ id: "move", rows, dice: isRoll ? move.faces.filter(isFace) : undefined }]
        : [];
    },
    ending:
      game.phase === "ended"
        ? {
            verdict: "The tide is out",
            fates: game.players.map(({ sheet }, seat) => ({
              id: `${seat}`,
              ...portrait(sheet),
              outcomes: fateOf(
                sheet,
                parts.flatMap(({ entries }) => sceneIn(entries, game) ?? []),
              ),
            })),
          }
        : undefined,
  };
}
