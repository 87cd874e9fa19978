import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import type { BuildMove } from "#rules/midnight-and-sea/sheet/building.ts";
import { poolSpot, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { hasBurnedEntry } from "#rules/midnight-and-sea/sheet/written.ts";
import { SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { CharacterSheet, FieldButton } from "../sheet/CharacterSheet.tsx";
import { EntryRows, type RowProps } from "../sheet/EntryRows.tsx";
import { idOf, sideOf, type Question } from "./questions.ts";

interface Props {
  sheet: Sheet;
  /** The sheet whose burns are shown. */
  marked: Sheet;
  question: Question;
  ask(question: Question): void;
  act(move: BuildMove): void;
}

/** The sheet beside the editor's question. Tapping a row asks its question, or gives it a die. */
export function SheetPreview({ sheet, marked, question, ask, act }: Props) {
  const side = sideOf(question);
  const { choices, list } = SETTINGS[side];
  const { slots, pool } = sheet[side];
  const asking = (other: Question) => ({
    chosen: idOf(other) === idOf(question),
    onClick: () => ask(other),
  });

  /** An entry that burned in practice is struck through, and still shows its dice. */
  function burnMark(slot: number): RowProps {
    const entry = slots[slot];
    if (!entry || !hasBurnedEntry(marked, entry.name)) return {};
    return { burned: [entry.name], entry: { ...entry, name: "" } };
  }

  const diceRow = (slot: number): RowProps => ({
    ...burnMark(slot),
    repeat: true,
    onClick: () =>
      slots[slot]
        ? act({ type: "commit", side, slot, dice: 1 })
        : ask({ part: "entry", side, slot }),
    children: (
      <IconButton
        icon="undo"
        label={`Take a die back from: ${choices[slot]}`}
        repeat
        idle={!slots[slot]?.dice}
        onClick={() => act({ type: "commit", side, slot, dice: -1 })}
      />
    ),
  });

  if (question.part === "dice")
    return (
      <div role="group" aria-label={`Drop a die on one of the ${list}`}>
        <EntryRows sheet={sheet} side={side} row={diceRow} />
      </div>
    );
  return (
    <CharacterSheet
      layout="editor"
      sheet={sheet}
      side={side}
      identityButton={(part) => asking({ part, side })}
      row={(slot) => ({ ...burnMark(slot), ...asking({ part: "entry", side, slot }) })}
      pools={
        <FieldButton label="Pool" action="Drop dice" onClick={() => ask({ part: "dice", side })}>
          <DiceCount count={pool} spot={poolSpot(side)} />
        </FieldButton>
      }
    />
  );
}
