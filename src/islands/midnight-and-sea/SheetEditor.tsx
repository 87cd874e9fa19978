import { useEffect, useRef, useState } from "preact/hooks";
import { isBegun, missingFrom } from "../../rules/midnight-and-sea/readiness.ts";
import { mended, withPools } from "../../rules/midnight-and-sea/starting.ts";
import type { Sheet } from "../../rules/midnight-and-sea/sheet.ts";
import { wordsIn } from "../../state/midnight-and-sea/blanks.ts";
import { suggestionsFor } from "../../state/midnight-and-sea/suggest.ts";
import type { Bound } from "../common/form.ts";
import { useKeptFocus } from "../common/hooks.ts";
import { Fold } from "../common/kit/Fold.tsx";
import { IconButton } from "../common/kit/Icon.tsx";
import { useTravel } from "../common/kit/travel.tsx";
import { Refused } from "../common/Refused.tsx";
import { Answers } from "./editor/Answers.tsx";
import { DreamButton } from "./editor/DreamButton.tsx";
import { Outcome } from "./editor/Outcome.tsx";
import { Pools } from "./editor/Pools.tsx";
import { after, before, firstOpen, sideOf, wordingOf, type Question } from "./editor/questions.ts";
import { Tabs } from "./editor/Tabs.tsx";
import { useBuilding } from "./editor/use-building.ts";
import { Written } from "./editor/Written.tsx";
import "./SheetEditor.css";

interface Props extends Bound<Sheet> {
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
  const question = asked ?? firstOpen(sheet);
  const side = sideOf(question);
  const blank = question.part === "dice" || question.part === "done" ? null : question;
  const skips = blank?.part === "entry" && !wordsIn(sheet, blank).trim();
  const previous = before(question);
  const { asks, hint } = wordingOf(question, { sheet, twelveInAll }, missing);
  const root = useTravel<HTMLDivElement>(events);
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
    ask(after(question));
  }
  function askFromSheet(next: Question) {
    ask(next);
    heading.current?.focus({ preventScroll: true });
    root.current?.querySelector(".editor-tabs")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="editor" data-asking={question.part} ref={root}>
      <Fold world={side}>
        <div class="editor-talk" ref={useKeptFocus<HTMLDivElement>()}>
          <Tabs name={sheet.name} question={question} ask={ask} />
          <div class="editor-question" role="status" tabIndex={-1} ref={heading} data-step>
            <p>{asks}</p>
            <p>{hint}</p>
          </div>
          {blank && (
            <Answers
              asks={asks}
              suggestions={suggestionsFor(blank, sheet, struck)}
              value={wordsIn(sheet, blank)}
              onChange={(words) => {
                ask(blank);
                write(blank, words);
              }}
              onPick={(words) => {
                write(blank, words);
                ask(after(blank));
              }}
              onEnter={goOn}
            />
          )}
          {question.part === "dice" && <Pools {...{ sheet, side, twelveInAll, act }} />}
          {question.part === "done" && <Outcome sheet={sheet} missing={missing} />}
          <div class="editor-steps">
            <IconButton
              icon="back"
              label="The question before"
              repeat
              idle={!previous}
              onClick={() => previous && ask(previous)}
            />
            <DreamButton
              {...{ sheet, twelveInAll, struck }}
              ready={!missing.length}
              onDream={(made) => {
                onChange(made);
                ask({ part: "done", side });
              }}
            />
            {question.part !== "done" && (
              <button type="button" class={skips ? "" : "primary"} onClick={goOn}>
                {skips ? "Skip" : "Next"}
              </button>
            )}
          </div>
        </div>
        <div class="editor-sheet">
          <Written sheet={sheet} question={question} ask={askFromSheet} act={act} />
          {refusal && <Refused book="midnight-and-sea" why={refusal} />}
        </div>
      </Fold>
    </div>
  );
}
