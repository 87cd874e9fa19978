import { lookUp, type Face } from "#rules/dice.ts";
import { castMembers, rivalIn } from "#rules/six-hours/cast-members.ts";
import type { GuestDetails } from "#rules/six-hours/cast.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { AIMS } from "#rules/six-hours/moves/threads.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { STAKES } from "#rules/six-hours/roll-tables.ts";
import { QUESTIONS, UNMASKS } from "#rules/six-hours/tables.ts";
import type { JournalEntryData, Save } from "#saves/save.ts";
import type { RecordRow } from "#saves/story/source.ts";
import { moveOf } from "./entries.ts";
import { releasedFacts } from "./facts.ts";
import { ACTS, type Result } from "./labels.ts";
import { filled, heroRecord, loverRows, personRecord, type MaskedRecord } from "./people.ts";
import { actRow, heldDangerText, rollRows } from "./rolls.ts";

/** The label of what a correction writes in a field, for the fields that hold the player's words. */
const CORRECTED_LABELS = new Map([
  ["Hero Conditions", "Burden"],
  ["Hero Assets", "Gained"],
  ["Hero Dangers held back", "Danger still to come"],
  ["Hero Invocations", "An advantage"],
  ["Lover Goal", "The Lover's goal"],
  ["Rival Scheme", "The Rival's scheme"],
  ["Threads Open questions", "An open question"],
  [`Answers ${QUESTIONS.desire}`, "Why the Lover cares"],
  [`Answers ${QUESTIONS.hatred}`, "The Rival's grudge"],
  [`Answers ${QUESTIONS.secret}`, "The secret"],
]);

const linesIn = (text = "") =>
  text.split("\n").flatMap((line) => line.replace(/^\[x\]/i, "").trim() || []);

const record = (rows: RecordRow[], dice?: Face[]): MaskedRecord[] =>
  rows.length ? [{ id: "record", rows, dice }] : [];
const prose = (text = ""): MaskedRecord[] =>
  text.trim() ? [{ id: "words", rows: filled("text", undefined, text) }] : [];
const question = (text: string): MaskedRecord[] => [
  { id: "asked", asks: true, rows: filled("text", undefined, text) },
];

/**
 * What each move of an evening shows in its story, by the id of its entry. People are described
 * from the game as it is now, so that corrections reach them.
 */
export function recordsOf({ game, journal }: Save<Game>): Map<number, MaskedRecord[]> {
  const records = new Map<number, MaskedRecord[]>();
  const names = namesOf(game);
  const cast = castMembers(game);
  const introduced = new Set<string>();
  /** The Rival is not named before the unmasking. */
  let rival = "The Rival";
  let openRoll: { id: number; move: Extract<Move, { type: "roll" }> } | undefined;

  function introduce(name: string, added: RecordRow[] = [], asMet: Partial<GuestDetails> = {}) {
    const isNew = !introduced.has(name);
    introduced.add(name);
    const person = cast.find((one) => one.name === name) ?? { ...asMet, name };
    return isNew || added.length ? [personRecord(person, isNew, added)] : [];
  }

  const introduceLover = () =>
    game.lover ? introduce(names.lover.name, loverRows(game, game.lover)) : [];

  function unmasked(dice?: Face[]): MaskedRecord[] {
    rival = names.rival.Name;
    const row = { id: "rival", label: "Unmasked as the Rival", text: "", tone: "bad" } as const;
    const [person] = introduce(rivalIn(game)?.name ?? rival, [row]);
    return person ? [{ ...person, dice }] : [];
  }

  /** Replaces in earlier records the lines that a correction changed, and returns those that it added. */
  function correct(old: string[], now: string[]): string[] {
    const [gone, added] = [
      old.filter((line) => !now.includes(line)),
      now.filter((line) => !old.includes(line)),
    ];
    const rows = [...records.values()].flat().flatMap(({ rows }) => rows);
    return added.filter((line, at) => {
      const shown =
        gone.length === added.length ? rows.filter(({ text }) => text === gone[at]) : [];
      for (const row of shown) row.text = line;
      return !shown.length;
    });
  }

  function recordsFor(
    entry: JournalEntryData,
    move: Move,
    next?: JournalEntryData,
  ): MaskedRecord[] {
    const facts = entry.facts ?? releasedFacts(entry, game);
    const told = next?.id === entry.id + 1 && next.prose !== undefined ? next : undefined;
    /** The move's words, unless its passage has them. */
    const words = (text = "") => (told?.prose?.trim() === text.trim() ? [] : prose(text));
    // In releases 1 and 2, which stored no facts, an act's field began with one of our questions in it.
    const twist = (text = "") =>
      !entry.facts && text.endsWith("?") ? question(text) : words(text);
    const asked = (text: string) => (entry.question || told?.question ? [] : question(text));
    switch (move.type) {
      case "roll":
        openRoll = { id: entry.id, move };
        return record(rollRows(move, [], rival), move.faces);
      case "settle": {
        const dice = (entry.lines ?? []).slice(0, STAKES).flatMap(({ dice = [] }) => dice);
        const results = (facts.stakes ?? "").split(" ") as Result[];
        if (openRoll)
          records.set(openRoll.id, record(rollRows(openRoll.move, results, rival), dice));
        openRoll = undefined;
        return [];
      }
      case "rival-acts":
        return [...record([actRow(rival, move.act, move.succeeds)]), ...twist(move.twist)];
      case "lover-acts": {
        const name = move.isLover ? names.lover.Name : facts.who || "A lover";
        const isGood = facts.benefits === "hero";
        const label = `${name}'s move, for the ${isGood ? "better" : "worse"}`;
        const row = {
          id: "act",
          label,
          text: lookUp(ACTS, move.act),
          tone: isGood ? "good" : "bad",
        } as const;
        return [...record([row], [move.face]), ...twist(move.twist)];
      }
      case "keep-guest":
        return introduce(facts.who || move.guest.name, [], move.guest);
      case "meet-lover":
        return introduceLover();
      case "take-lover":
        return record(filled("lover", move.lover ? "A new lover" : "A lover no more", facts.who));
      case "reveal":
        return unmasked();
      case "unmask": {
        if (move.face <= UNMASKS) return unmasked([move.face]);
        const name = move.suspect.isLover ? names.lover.name : facts.who || move.suspect.name;
        const power = record(filled("power", "At the mercy of", name || "a lover"), [move.face]);
        return [
          ...(name && !move.suspect.isLover ? introduce(name, [], move.suspect) : []),
          ...power,
        ];
      }
      case "prompt":
        return record([
          ...filled("place", "Place", move.place),
          ...filled("motif", "Motif", move.motif),
        ]);
      case "gain":
        return record(filled("text", move.list === "assets" ? "Gained" : "Burden", move.text));
      case "lose":
        return record(filled("text", move.list === "assets" ? "Lost" : "Burden shed", facts.text));
      case "write-invocation":
        return record(filled("text", "An advantage", move.text));
      case "bring-in":
        return record([
          {
            id: "due",
            label: "Danger struck at last",
            text: heldDangerText(facts.text ?? ""),
            tone: "bad",
          },
        ]);
      case "open-thread":
        return record(filled("text", "An open question", move.text));
      case "close-thread":
        return record(filled("text", "Answered", facts.text));
      case "open-gift":
        return record([
          ...linesIn(facts.due).flatMap((text, at) =>
            filled(`due-${at}`, "Danger struck at last", heldDangerText(text)),
          ),
          ...linesIn(facts.open).flatMap((text, at) =>
            filled(`open-${at}`, "Never answered", text),
          ),
        ]);
      case "aim": {
        const isLatest =
          entry ===
          journal.findLast((one) => {
            const other = moveOf(one);
            return other?.type === "aim" && other.whose === move.whose;
          });
        const text = isLatest ? game[AIMS[move.whose]] : move.text;
        const label = move.whose === "rival" ? `${rival}'s scheme` : `${names.lover.Name}'s goal`;
        return entry.question || told ? words(text) : record(filled("text", label, text));
      }
      case "answer":
        // An answer that was replaced or erased has no lines.
        if (!entry.lines?.length) return [];
        return [
          ...asked(QUESTIONS[move.question]),
          ...(told ? [] : prose(game.answers[move.question])),
        ];
      case "aside":
        if (move.story) return question(move.text);
        if (!move.faces?.length) return prose(move.text);
        // A question put to the die is followed by its answer. A free die has only its name.
        return /[\p{Sentence_Terminal}…"”] /u.test(move.text)
          ? record(filled("text", "Left to chance", move.text), move.faces)
          : [];
      case "correct": {
        const label = CORRECTED_LABELS.get(`${move.group} ${move.label}`);
        if (!label) return [];
        const added = correct(linesIn(facts.text), linesIn(move.value));
        const isTold = (text: string) =>
          (move.group === "Answers" && journal.some(({ prose }) => prose?.includes(text))) ||
          [...records.values()].flat().some(({ rows }) => rows.some((row) => row.text === text));
        return record(
          added.flatMap((text, at) => (isTold(text) ? [] : filled(`${at}`, label, text))),
        );
      }
      default:
        return [];
    }
  }

  journal.forEach((entry, at) => {
    const move = moveOf(entry);
    if (move) records.set(entry.id, recordsFor(entry, move, journal[at + 1]));
  });

  // Whoever no move introduces was there from the start: the hero, perhaps the Lover, and a sequel's guests.
  const opening = journal.find(({ lines, move }) => lines && !move);
  const hasMet = journal.some(({ move }) => move?.type === "meet-lover");
  if (!hasMet) introduced.delete(names.lover.name);
  const present = [
    ...(hasMet ? [] : introduceLover()),
    ...cast.flatMap(({ name }) => introduce(name)),
  ];
  if (opening)
    records.set(opening.id, [
      heroRecord(game),
      ...present.map((one) => ({ ...one, id: `person-${one.name}` })),
    ]);
  return records;
}
