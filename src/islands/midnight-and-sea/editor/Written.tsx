import type { BuildMove } from "../../../rules/midnight-and-sea/building.ts";
import { poolSpot, type Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { IDENTITY, SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { Counters } from "../../common/kit/Counters.tsx";
import { IconButton } from "../../common/kit/Icon.tsx";
import { Holdings } from "../sheet/Holdings.tsx";
import { ListLine } from "../sheet/ListLine.tsx";
import { idOf, sideOf, type Question } from "./questions.ts";
import "./Written.css";

interface Props {
  sheet: Sheet;
  question: Question;
  ask(question: Question): void;
  act(move: BuildMove): void;
}

/** One side of the sheet so far. A line that is tapped asks its question again, or takes a die. */
export function Written({ sheet, question, ask, act }: Props) {
  const side = sideOf(question);
  const { identity, choices, label, list } = SETTINGS[side];
  const isAsked = (other: Question) => idOf(other) === idOf(question);

  if (question.part === "dice")
    return (
      <div class="editor-written" role="group" aria-label={`Drop a die on one of the ${list}`}>
        {choices.map((choice, slot) => (
          <ListLine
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
          </ListLine>
        ))}
      </div>
    );

  return (
    <div class="editor-written" role="group" aria-label={`The ${label} side of the sheet`}>
      {IDENTITY.map((part) => (
        <button
          type="button"
          class="editor-self"
          aria-pressed={isAsked({ part, side })}
          onClick={() => ask({ part, side })}
        >
          <small>{identity[part]}</small> <span dir="auto">{sheet[side][part] || "—"}</span>
        </button>
      ))}
      {choices.map((_, slot) => (
        <ListLine
          {...{ sheet, side, slot }}
          chosen={isAsked({ part: "entry", side, slot })}
          onClick={() => ask({ part: "entry", side, slot })}
        />
      ))}
      <button type="button" class="editor-self" onClick={() => ask({ part: "dice", side })}>
        <small>Pool</small> <Counters count={sheet[side].pool} spot={poolSpot(side)} />{" "}
        <u>Drop dice</u>
      </button>
      <Holdings sheet={sheet} />
    </div>
  );
}
