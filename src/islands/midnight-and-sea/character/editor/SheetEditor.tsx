import { useEffect, useRef, useState } from "preact/hooks";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import { WorldPanel } from "#islands/kit/WorldPanel.tsx";
import { RefusalMessage } from "#islands/stage/controls/RefusalMessage.tsx";
import { isBegun, missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { mended, withPools } from "#rules/midnight-and-sea/sheet/starting.ts";
import { suggestionsFor } from "#state/midnight-and-sea/character/suggestions.ts";
import { fieldText } from "#state/midnight-and-sea/character/text-fields.ts";
import { AutofillButton } from "./AutofillButton.tsx";
import { EditorPools } from "./EditorPools.tsx";
import { EditorSheet } from "./EditorSheet.tsx";
import { EditorSummary } from "./EditorSummary.tsx";
import { EditorTabs } from "./EditorTabs.tsx";
import {
  firstUnanswered,
  nextQuestion,
  previousQuestion,
  sideOf,
  wordingOf,
  type Question,
} from "./questions.ts";
import { SuggestionField } from "./SuggestionField.tsx";
import { useBuilding } from "./use-building.ts";
import styles from "./SheetEditor.module.css";

interface Props extends Binding<Sheet> {
  twelveInAll: boolean;
  /** List items that the table has struck, and that no suggestion may name. */
  struck?: readonly string[];
  /** The sheet has been rolled on, so its pools are what it has won and spent, not a beginner's. */
  practised?: boolean;
}

/** Making a character, as a conversation with the sheet: one question at a time. */
export function SheetEditor({ value, onChange, twelveInAll, struck = [], practised }: Props) {
  const sheet = practised ? value : withPools(value, twelveInAll);
  const missing = missingFrom(mended(sheet, twelveInAll), twelveInAll);
  const { act, write, events, refusal, forget } = useBuilding({ sheet, twelveInAll }, onChange);
  const [asked, setAsked] = useState<Question | null>(null);
  const question = asked ?? firstUnanswered(sheet);
  const side = sideOf(question);
  const blank = question.part === "dice" || question.part === "done" ? null : question;
  const skips = blank?.part === "entry" && !fieldText(sheet, blank).trim();
  const previous = previousQuestion(question);
  const { asks, hint } = wordingOf(question, { sheet, twelveInAll }, missing);
  const root = useDiceFlight<HTMLDivElement>(events);
  const heading = useRef<HTMLDivElement>(null);

  // A sheet that is wiped from outside starts the conversation over.
  const begun = isBegun(sheet);
  useEffect(() => {
    if (!begun && !root.current?.contains(document.activeElement)) setAsked(null);
  }, [begun]);

  function ask(next: Question) {
    setAsked(next);
    forget();
  }
  function goOn() {
    if (skips) act({ type: "erase", side, slot: blank.slot });
    ask(nextQuestion(question));
  }
  function askFromSheet(next: Question) {
    ask(next);
    heading.current?.focus({ preventScroll: true });
    root.current?.querySelector("[data-part~=editor-tabs]")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class={styles.root} data-asking={question.part} ref={root}>
      <WorldPanel world={side}>
        <div class={styles.talk} ref={useFocusFallback<HTMLDivElement>()}>
          <EditorTabs name={sheet.name} question={question} ask={ask} />
          <div class={styles.question} role="status" tabIndex={-1} ref={heading} data-step>
            <p>{asks}</p>
            <p>{hint}</p>
          </div>
          {blank && (
            <SuggestionField
              asks={asks}
              suggestions={suggestionsFor(blank, sheet, struck)}
              value={fieldText(sheet, blank)}
              onChange={(words) => {
                ask(blank);
                write(blank, words);
              }}
              onPick={(words) => {
                write(blank, words);
                ask(nextQuestion(blank));
              }}
              onEnter={goOn}
            />
          )}
          {question.part === "dice" && <EditorPools {...{ sheet, side, twelveInAll, act }} />}
          {question.part === "done" && <EditorSummary sheet={sheet} missing={missing} />}
          <div class={styles.steps}>
            <IconButton
              icon="back"
              label="The question before"
              repeat
              idle={!previous}
              onClick={() => previous && ask(previous)}
            />
            <AutofillButton
              {...{ sheet, twelveInAll, struck }}
              ready={!missing.length}
              onDream={(made) => {
                onChange(made);
                ask({ part: "done", side });
              }}
            />
            {question.part !== "done" && (
              <button type="button" class={skips ? undefined : "primary"} onClick={goOn}>
                {skips ? "Skip" : "Next"}
              </button>
            )}
          </div>
        </div>
        <div class={styles.sheet}>
          <EditorSheet sheet={sheet} question={question} ask={askFromSheet} act={act} />
          {refusal && <RefusalMessage book="midnight-and-sea" why={refusal} />}
        </div>
      </WorldPanel>
    </div>
  );
}
