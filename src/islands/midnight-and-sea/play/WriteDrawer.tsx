import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { draftForm, type Binding } from "#islands/kit/fields/binding.ts";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import { useCloseOnBack } from "#islands/kit/use-close-on-back.ts";
import { voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { situationToResume, voyagerMust } from "#rules/midnight-and-sea/moves/before-situation.ts";
import { wrongPerson } from "#rules/midnight-and-sea/person-hint.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import type { Question } from "#rules/midnight-and-sea/telling.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { cueOf } from "#state/midnight-and-sea/cues.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { useSeatAccess } from "./board/step-context.ts";
import { Warning } from "./board/step-parts.tsx";
import { QuestionText } from "./board/Telling.tsx";
import { situationDraft } from "./steps/situation-draft.ts";
import styles from "./WriteDrawer.module.css";

const TITLE = "Write it down";

type TableDesk = StoryDesk<Game, Move>;

interface Subject {
  label: string;
  question?: Question;
  /** A situation's items, which the drawer may cover. */
  items?: string[];
  /** The draft that holds the words until a move takes them. Without one, they go into the story. */
  draft?: [form: string, field: string];
}

/** What is being told on this device: a situation, an epilogue, or else a passage of the story. */
function subjectOf(desk: TableDesk, deciding: boolean): Subject {
  const { game } = desk;
  const question = cueOf(game)?.question;
  if (deciding && !game.interludes?.length) {
    if (game.phase === "epilogue")
      return { label: "The epilogue", question, draft: [FORMS.epilogue(deciderOf(game)), "text"] };
    if (game.phase === "frame" && !voyagerMust(game) && !situationToResume(game)) {
      const { question, items } = situationDraft(desk);
      const draft: Subject["draft"] = [FORMS.frame(game), `${voyagerOf(game).setting}-text`];
      return { label: "The situation, in your words", question, items, draft };
    }
  }
  return { label: "What happens", question };
}

/** Another player's move ends the open passage. This stays on it while the subject is the same. */
function usePassage(desk: TableDesk, subject: Subject): Binding<string> {
  const { question } = subject;
  const isOurs = desk.writingQuestion?.id === question?.id;
  const id = useMemo<{ current: number | null }>(() => ({ current: null }), [subject]);
  id.current ??= isOurs ? desk.save.writing : null;
  const passage = desk.save.journal.findLast((entry) => entry.id === id.current);
  if (!passage) id.current = null;
  return {
    value: passage?.prose ?? "",
    onChange(prose) {
      if (passage) return desk.editProse(passage.id, prose);
      if (!isOurs) desk.endPassage();
      desk.write(prose, question);
    },
  };
}

/** The field's subject and text. An empty field follows play, and one with words stays on its subject. */
function useWriting(desk: TableDesk) {
  const current = subjectOf(desk, useSeatAccess(desk.game).holds(deciderOf(desk.game)));
  const [subject, setSubject] = useState(current);
  const passage = usePassage(desk, subject);
  const { draft } = subject;
  const text = draft ? draftForm(desk, draft[0]).text(draft[1]) : passage;
  const hasMovedOn = JSON.stringify(current) !== JSON.stringify(subject);
  const isSameDraft = !!draft && String(draft) === String(current.draft);
  if (hasMovedOn && (isSameDraft || !text.value)) setSubject(current);
  return { ...subject, text };
}

/** A screen with room under the board. A mouse suggests that no keyboard will cover half of it. */
const WIDE = "(width >= 56rem) and (height >= 34rem) and (any-pointer: fine)";

/** On a wide screen the field stands under the board, and is not modal, so the table plays on. */
function WriteStrip({ onClose, children }: { onClose(): void; children: ComponentChildren }) {
  useCloseOnBack(true, onClose);
  return (
    <dialog
      open
      class={styles.strip}
      aria-label={TITLE}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div>{children}</div>
      <IconButton icon="close" label="Back to the table" onClick={onClose} />
    </dialog>
  );
}

/** Words for the story, under the question that was on the board. */
export function WriteDrawer({ desk, onClose }: { desk: TableDesk; onClose(): void }) {
  const { label, question, items, draft, text } = useWriting(desk);
  const [isWide] = useState(() => matchMedia(WIDE).matches);
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => field.current?.querySelector("textarea")?.focus(), []);

  const { setting, sheet } = voyagerOf(desk.game);
  const { at, person } = SETTINGS[setting];
  const word = !draft && desk.check({ type: "call-slip" }).ok && wrongPerson(text.value, setting);
  const warning = (
    <Warning>
      {word &&
        `Did “${word}” mean ${sheet.name}? The Voyager speaks in the ${person} person ${at}. Only the table can call it a slip.`}
    </Warning>
  );
  const textField = (asked?: string) => (
    <div class={styles.field} ref={field}>
      <TextField label={asked ? `${label} · ${asked}` : label} long {...text} />
    </div>
  );
  if (isWide)
    return (
      <WriteStrip onClose={onClose}>
        {textField(draft ? undefined : question?.text)}
        {warning}
      </WriteStrip>
    );
  return (
    <Drawer title={TITLE} onClose={onClose}>
      {question && (
        <div>
          <p class="eyebrow">{items?.join(" · ") ?? "Our question"}</p>
          <QuestionText>{question.text}</QuestionText>
        </div>
      )}
      {textField()}
      {warning}
      <button type="button" class="primary" onClick={onClose}>
        Back to the table
      </button>
    </Drawer>
  );
}
