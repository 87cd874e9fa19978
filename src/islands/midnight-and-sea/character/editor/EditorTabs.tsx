import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import { SideName } from "../sheet/SideName.tsx";
import { sideOf, type Question } from "./questions.ts";
import styles from "./EditorTabs.module.css";

interface Props {
  name: string;
  question: Question;
  ask(question: Question): void;
}

/** The name and the two sides. On a finished sheet, a side's tab only turns the sheet over. */
export function EditorTabs({ name, question, ask }: Props) {
  const naming = question.part === "name";
  return (
    <div class={styles.root} data-part="editor-tabs" role="group" aria-label="Parts of the sheet">
      <button type="button" aria-pressed={naming} onClick={() => ask({ part: "name" })}>
        <span dir="auto">{name.trim() || "Name"}</span>
      </button>
      {SIDES.map((side) => (
        <button
          type="button"
          aria-pressed={!naming && side === sideOf(question)}
          onClick={() => ask({ part: question.part === "done" ? "done" : "who", side })}
        >
          <SideName side={side} />
        </button>
      ))}
    </div>
  );
}
