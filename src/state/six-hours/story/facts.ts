// What the story needs to know of a move, where the move holds only an index or nothing at all.
import type { Accepted } from "#rules/move.ts";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { fieldsOf } from "#rules/six-hours/correctable-fields.ts";
import type { Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { withoutFullStop } from "#rules/words.ts";
import type { Facts, JournalEntryData } from "#saves/save.ts";

/** A stake's result in `facts.stakes` is its verdict, or this. */
export const HELD = "held";

/**
 * - `who`: the name of the guest whom the move concerns.
 * - `text`: what it took off a list, or for a correction the field's old value.
 * - `stakes`: the result of each stake of a settled roll, separated by spaces.
 * - `benefits`: "hero" or "rival", for a lover's act.
 * - `due`, `open`: the dangers and the questions that the Gift finds, one to a line.
 */
export function factsOf(move: Move, before: Game, { events }: Accepted<Game>): Facts | undefined {
  const guest = (at = -1) => before.guests?.[at]?.name ?? "";
  switch (move.type) {
    case "keep-guest":
      return { who: move.guest.name.trim() };
    case "take-lover":
      return { who: guest(move.guest) };
    case "unmask":
      return { who: move.suspect.name.trim() };
    case "lover-acts": {
      const benefits = events.find((event) => event.type === "lover-act")?.benefits ?? "";
      return { who: guest(move.guest), benefits };
    }
    case "rival-acts":
      return {};
    case "settle": {
      const read = events.filter((event) => event.type === "stake-read");
      return { stakes: read.map(({ verdict, held }) => (held ? HELD : verdict)).join(" ") };
    }
    case "lose":
      return { text: before[move.list][move.at] ?? "" };
    case "bring-in":
      return { text: before.heldDangers[move.danger] ?? "" };
    case "close-thread":
      return { text: before.threads?.[move.thread] ?? "" };
    case "open-gift":
      return { due: before.heldDangers.join("\n"), open: (before.threads ?? []).join("\n") };
    case "correct": {
      const field = fieldsOf(before)[move.group]?.find(({ label }) => label === move.label);
      return { text: field?.value ?? "" };
    }
  }
}

/** How each stake's line ended in releases 1 and 2, for those whose die alone does not give the result. */
const RELEASED_RESULTS: [RegExp, string][] = [
  [/ It is held back for later\.$/, HELD],
  [/: (partial success, or the way stays open|it partly happens)\.$/, "mixed"],
];

/** Releases 1 and 2 stored no facts. This recovers them from the wording that those releases logged. */
export function releasedFacts({ move, lines = [] }: JournalEntryData, game: Game): Facts {
  const texts = lines.map(({ text }) => text);
  const [first = ""] = texts;
  const following = (start: string) =>
    texts.flatMap((text) =>
      text.startsWith(start) ? withoutFullStop(text.slice(start.length)) : [],
    );
  const who = () =>
    castMembers(game)
      .map(({ name }) => name)
      .filter((name) => first.includes(name))
      .sort((a, b) => first.indexOf(a) - first.indexOf(b) || b.length - a.length)[0] ?? "";
  switch (move?.type as Move["type"]) {
    case "keep-guest":
    case "take-lover":
    case "unmask":
      return { who: who() };
    case "lover-acts": {
      const isHeros = texts.some((text) =>
        text.endsWith(` so ${game.hero.name || "the hero"} benefits.`),
      );
      return { who: who(), benefits: isHeros ? "hero" : "rival" };
    }
    case "settle": {
      const results = lines.slice(0, 3).map(({ text, dice: [face = 0] = [] }) => {
        return (
          RELEASED_RESULTS.find(([ending]) => ending.test(text))?.[1] ??
          (face >= 4 ? "good" : "bad")
        );
      });
      return { stakes: results.join(" ") };
    }
    case "lose":
    case "bring-in":
    case "close-thread":
      return { text: withoutFullStop(first.slice(first.indexOf(": ") + 1)) };
    case "open-gift":
      return {
        due: following("A danger that was held back now strikes: ").join("\n"),
        open: following("Still unanswered: ").join("\n"),
      };
    default:
      return {};
  }
}
