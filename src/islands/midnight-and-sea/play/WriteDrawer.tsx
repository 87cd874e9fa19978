import { useRef, useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { draftForm, type Binding } from "#islands/kit/fields/binding.ts";
import { TextField } from "#islands/kit/fields/Fields.tsx";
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
    if (game.phase === "frame" && !voyagerMust(game) && !situationToResume(game))
      return {
        label: "The situation, in your words",
        question: situationDraft(desk).question,
        items: situationDraft(desk).items,
        draft: [FORMS.frame(game), `${voyagerOf(game).setting}-text`],
      };
  }
  return { label: "What happens", question };
}

/** Another player's move ends the open passage. This stays on it until the drawer is closed. */
function usePassage(desk: TableDesk, question: Question | undefined): Binding<string> {
  const isOurs = desk.writingQuestion?.id === question?.id;
  const id = useRef<number | null>(null);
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

/** Words for the story, under the question that was on the board. Play goes on behind it. */
export function WriteDrawer({ desk, onClose }: { desk: TableDesk; onClose(): void }) {
  const { game } = desk;
  const deciding = useSeatAccess(game).holds(deciderOf(game));
  const [{ label, question, items, draft }] = useState(() => subjectOf(desk, deciding));
  const passage = usePassage(desk, question);
  const text = draft ? draftForm(desk, draft[0]).text(draft[1]) : passage;
  const { setting, sheet } = voyagerOf(game);
  const { at, person } = SETTINGS[setting];
  const word = !draft && desk.check({ type: "call-slip" }).ok && wrongPerson(text.value, setting);
  return (
    <Drawer title="Write it down" onClose={onClose}>
      {question && (
        <div>
          <p class="eyebrow">{items?.join(" · ") ?? "Our question"}</p>
          <QuestionText>{question.text}</QuestionText>
        </div>
      )}
      <TextField label={label} long {...text} />
      <Warning>
        {word &&
          `Did “${word}” mean ${sheet.name}? The Voyager speaks in the ${person} person ${at}. Only the table can call it a slip.`}
      </Warning>
      <button type="button" class="primary" onClick={onClose}>
        Back to the table
      </button>
    </Drawer>
  );
}
