import { useLayoutEffect, useRef } from "preact/hooks";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { draftForm, type Binding } from "#islands/kit/fields/binding.ts";
import { TypedWordsContext } from "#islands/kit/fields/TypedWords.tsx";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import { WorldPanel } from "#islands/kit/WorldPanel.tsx";
import { RefusalMessage, useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import type { BuildMove } from "#rules/midnight-and-sea/sheet/building.ts";
import { missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { burnedNameRefusal } from "#rules/midnight-and-sea/sheet/written.ts";
import { SETTINGS, SIDES } from "#rules/midnight-and-sea/tables.ts";
import { capitalize } from "#rules/words.ts";
import type { Drafts } from "#state/desk/desk.ts";
import { suggestionsFor } from "#state/midnight-and-sea/character/suggestions.ts";
import {
  fieldText,
  withFieldText,
  type SheetField,
} from "#state/midnight-and-sea/character/text-fields.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { SuggestionField } from "../sheet/SuggestionField.tsx";
import { AutofillButton } from "./AutofillButton.tsx";
import { EditorPools } from "./EditorPools.tsx";
import { EditorTabs } from "./EditorTabs.tsx";
import {
  firstUnanswered,
  idOf,
  nextQuestion,
  previousQuestion,
  questionWithId,
  sideOf,
  wordingOf,
  type Question,
} from "./questions.ts";
import { SheetPreview } from "./SheetPreview.tsx";
import { useEditorDesk } from "./use-editor-desk.ts";
import styles from "./SheetEditor.module.css";

/** After the last question: who the character is on each side, or what the sheet still lacks. */
function Summary({ sheet, missing }: { sheet: Sheet; missing: string[] }) {
  if (missing.length)
    return (
      <ul class={styles.missing}>
        {missing.map((task) => (
          <li>{task}</li>
        ))}
      </ul>
    );
  return (
    <dl class={styles.summary}>
      {SIDES.map((side) => (
        <div data-world={side}>
          <dt class="eyebrow">{capitalize(SETTINGS[side].at)}</dt>
          <dd dir="auto">{sheet[side].who}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props extends Binding<Sheet> {
  twelveInAll: boolean;
  /** List items that the table has struck, and that no suggestion may mention. */
  struck?: readonly string[];
  /** The same character with the marks of practice. Its burns are shown, and cannot be repeated. */
  marked?: Sheet;
  /** Where the open question and the typed words are stored. */
  drafts: Binding<Drafts>;
}

/** Edits a written character, one question at a time. */
export function SheetEditor({ value, onChange, twelveInAll, struck = [], marked, drafts }: Props) {
  const desk = useEditorDesk({ value, onChange }, drafts, twelveInAll);
  const { act, refusal } = useMoves(desk);
  const { sheet } = desk.game;
  const missing = missingFrom(sheet, twelveInAll);
  const asked = draftForm(desk, FORMS.builder).text("question");
  const question = questionWithId(asked.value) ?? firstUnanswered(sheet);
  const side = sideOf(question);
  const field = question.part === "dice" || question.part === "done" ? null : question;
  const skips = field?.part === "entry" && !fieldText(sheet, field).trim();
  const repeated =
    marked && field?.part === "entry" && burnedNameRefusal(sheet, marked, fieldText(sheet, field));
  const previous = previousQuestion(question);
  const { heading, hint } = wordingOf(question, desk.game, missing);
  const root = useDiceFlight<HTMLDivElement>(desk.events);
  const status = useRef<HTMLDivElement>(null);

  // On a phone the refusal is under the entries, and can be below the screen.
  const refused = !!refusal;
  useLayoutEffect(() => {
    if (refused) root.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  }, [refused]);

  function ask(other: Question) {
    if (idOf(other) !== asked.value) asked.onChange(idOf(other));
  }
  function next() {
    if (repeated) return;
    if (skips) act({ type: "erase", side, slot: field.slot });
    ask(nextQuestion(question));
  }
  function askFromSheet(other: Question) {
    ask(other);
    status.current?.focus({ preventScroll: true });
    root.current?.querySelector("[data-part~=editor-tabs]")?.scrollIntoView({ block: "nearest" });
  }

  /** An entry takes its first die as it is written, if the pool has one. */
  function write(target: SheetField, name: string) {
    if (target.part !== "entry") return onChange(withFieldText(desk.game, target, name));
    const { slot } = target;
    const rename: BuildMove = { type: "write", side, slot, name };
    const addDie: BuildMove = { type: "commit", side, slot, dice: 1 };
    const takesDie = name && !sheet[side].slots[slot]?.dice && desk.check(addDie).ok;
    desk.actAll(takesDie ? [rename, addDie] : [rename]);
  }

  return (
    <div class={styles.root} data-asking={question.part} ref={root}>
      <WorldPanel world={side}>
        <div class={styles.form} ref={useFocusFallback<HTMLDivElement>()}>
          <EditorTabs name={sheet.name} question={question} ask={ask} />
          <div class={styles.question} role="status" tabIndex={-1} ref={status} data-step>
            <p>{heading}</p>
            <p>{hint}</p>
          </div>
          {field && (
            <TypedWordsContext.Provider value={{ ...desk, elsewhere: sheet }}>
              <SuggestionField
                field={`${FORMS.builder}.${idOf(field)}`}
                label={heading}
                suggestions={suggestionsFor(field, marked ?? sheet, struck)}
                value={fieldText(sheet, field)}
                onChange={(text) => {
                  ask(field);
                  write(field, text);
                }}
                onPick={(text) => {
                  write(field, text);
                  ask(nextQuestion(field));
                }}
                onEnter={next}
              />
            </TypedWordsContext.Provider>
          )}
          {repeated && <RefusalMessage gameId={desk.gameId} why={repeated} />}
          {question.part === "dice" && <EditorPools {...{ sheet, side, twelveInAll, act }} />}
          {question.part === "done" && <Summary sheet={sheet} missing={missing} />}
          <div class={styles.buttons}>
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
              onFill={(made) => {
                onChange(made);
                ask({ part: "done", side });
              }}
            />
            {question.part !== "done" && (
              <button type="button" class={skips ? undefined : "primary"} onClick={next}>
                {skips ? "Skip" : "Next"}
              </button>
            )}
          </div>
        </div>
        <div class={styles.sheet}>
          <SheetPreview {...{ sheet, question, act }} marked={marked ?? sheet} ask={askFromSheet} />
          {refusal}
        </div>
      </WorldPanel>
    </div>
  );
}
