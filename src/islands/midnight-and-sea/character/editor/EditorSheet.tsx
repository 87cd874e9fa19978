import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import type { BuildMove } from "#rules/midnight-and-sea/sheet/building.ts";
import { poolSpot, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { IDENTITY, SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { AssetsAndLiabilities } from "../sheet/AssetsAndLiabilities.tsx";
import { SheetEntryRow } from "../sheet/SheetEntryRow.tsx";
import { idOf, sideOf, type Question } from "./questions.ts";
import styles from "./EditorSheet.module.css";

interface Props {
  sheet: Sheet;
  question: Question;
  ask(question: Question): void;
  act(move: BuildMove): void;
}

/** One side of the sheet so far. A line that is tapped asks its question again, or takes a die. */
export function EditorSheet({ sheet, question, ask, act }: Props) {
  const side = sideOf(question);
  const { identity, choices, label, list } = SETTINGS[side];
  const isAsked = (other: Question) => idOf(other) === idOf(question);

  if (question.part === "dice")
    return (
      <div class={styles.written} role="group" aria-label={`Drop a die on one of the ${list}`}>
        {choices.map((choice, slot) => (
          <SheetEntryRow
            {...{ sheet, side, slot }}
            repeat
            onClick={() =>
              sheet[side].slots[slot]
                ? act({ type: "commit", side, slot, dice: 1 })
                : ask({ part: "entry", side, slot })
            }
          >
            <IconButton
              icon="undo"
              label={`Take a die back from: ${choice}`}
              repeat
              idle={!sheet[side].slots[slot]?.dice}
              onClick={() => act({ type: "commit", side, slot, dice: -1 })}
            />
          </SheetEntryRow>
        ))}
      </div>
    );

  return (
    <div class={styles.written} role="group" aria-label={`The ${label} side of the sheet`}>
      {IDENTITY.map((part) => (
        <button
          type="button"
          class={styles.self}
          aria-pressed={isAsked({ part, side })}
          onClick={() => ask({ part, side })}
        >
          <small>{identity[part]}</small> <span dir="auto">{sheet[side][part] || "—"}</span>
        </button>
      ))}
      {choices.map((_, slot) => (
        <SheetEntryRow
          {...{ sheet, side, slot }}
          chosen={isAsked({ part: "entry", side, slot })}
          onClick={() => ask({ part: "entry", side, slot })}
        />
      ))}
      <button type="button" class={styles.self} onClick={() => ask({ part: "dice", side })}>
        <small>Pool</small> <DiceCount count={sheet[side].pool} spot={poolSpot(side)} />{" "}
        <u>Drop dice</u>
      </button>
      <AssetsAndLiabilities sheet={sheet} />
    </div>
  );
}
