import { useState } from "preact/hooks";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { Passage } from "#islands/story/Passage.tsx";
import { Prose } from "#islands/story/Prose.tsx";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Game } from "#rules/six-hours/game.ts";
import type { JournalEntryData } from "#saves/save.ts";
import { PersonLine } from "../cast/PersonLine.tsx";
import { marksOf, type Mark, type PlayedEntry } from "./marks.ts";
import { Question } from "./Question.tsx";
import styles from "./JournalEntry.module.css";

const Marks = ({ marks }: { marks: Mark[] }) => (
  <div class={styles.marks} data-part="marks">
    {marks.map(({ dice, text, result, tone }) => (
      <p>
        {!!dice?.length && <Dice faces={dice} />}{" "}
        <span dir="auto">
          <span>{result ? `${text}: ` : text}</span>
          {result && <b data-tone={tone}>{result}</b>}
        </span>{" "}
      </p>
    ))}
  </div>
);

interface ProseProps {
  entry: JournalEntryData;
  onEdit(prose: string): void;
}

export function ProseEntry({ entry: { prose = "", question }, onEdit }: ProseProps) {
  const [open, setOpen] = useState(false);
  if (!open && !prose.trim()) return null;
  return (
    <>
      {question && <Question {...question} />}
      <Passage text={prose} onChange={onEdit} open={open} onToggle={setOpen} />
    </>
  );
}

export function MoveEntry({ played, game }: { played: PlayedEntry; game: Game }) {
  const { entry, move, facts } = played;
  const marks = marksOf(played, game);
  const guest =
    move.type === "keep-guest" &&
    (castMembers(game).find(({ name }) => name === facts.who) ?? move.guest);
  return (
    <>
      {guest && <PersonLine person={guest} />}
      {marks.length > 0 && <Marks marks={marks} />}
      {move.type === "aside" && move.story && <Question text={move.text} />}
      {entry.question && <Question {...entry.question} />}
      {"twist" in move && move.twist && <Prose text={move.twist} />}
    </>
  );
}
