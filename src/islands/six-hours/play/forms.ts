// A form is named for its purpose, so that its draft never fills a later, unrelated one. Names nest:
// `hour2.rival.oppose3` is the roll against the Rival's third act in hour two. A move that empties a
// form empties those inside it, so ending the hour (`hour2`) leaves none of that hour's drafts.
import { draftForm, type DraftForm } from "#islands/kit/fields/binding.ts";
import { typedWordsIn } from "#state/typed-words.ts";
import type { DeskProps } from "./props.ts";

type Purpose =
  | "act"
  | "bank"
  | "event"
  | "free"
  | "oracle"
  | "prompt"
  | "question"
  | "refresh"
  | "reroll"
  | "rival"
  | "roll"
  | "suspect"
  | "thwart";

type FormDesk = DeskProps["desk"];

/** Released versions named a form without its hour. Such a draft is shown until a move uses it. */
function formNamed(desk: FormDesk, name: string, releasedName: string): DraftForm {
  const records = typedWordsIn(desk.drafts).map(({ key }) => key);
  const hasReleasedDraft = Object.keys(desk.drafts).some(
    (key) => key.startsWith(`${releasedName}.`) && !records.includes(key),
  );
  return draftForm(desk, hasReleasedDraft ? releasedName : name);
}

const hourName = ({ draftHour, game }: FormDesk) => `hour${draftHour ?? game.hour}`;

/** The form that ends the hour. All the hour's other forms are inside it. */
export const hourForm = (desk: FormDesk): DraftForm => formNamed(desk, hourName(desk), "hour");

/** One of this hour's forms. `subject` tells several with one purpose apart. */
export const formFor = (desk: FormDesk, purpose: Purpose, subject = ""): DraftForm =>
  formNamed(desk, `${hourName(desk)}.${purpose}${subject}`, purpose);
