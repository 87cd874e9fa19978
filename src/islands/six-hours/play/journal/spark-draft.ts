import { QUESTIONS, type Occasion } from "#data/six-hours/questions.data.ts";
import { bindRecord } from "#islands/kit/fields/bind-record.ts";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { BLANK_DETAILS, NOBODY } from "#rules/six-hours/cast.ts";
import { giftIsOpen, MIDNIGHT } from "#rules/six-hours/game.ts";
import { detailsOf } from "#rules/six-hours/moves/guests.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { StoryQuestion } from "#saves/save.ts";
import { isDisplaced, typedWordsIn } from "#saves/typed-words.ts";
import { subjectAfter } from "#state/six-hours/sparks/after-move.ts";
import {
  eventSpark,
  keysOf,
  returningSpark,
  sparkAbout,
  twistSpark,
  type Evening,
  type Spark,
} from "#state/six-hours/sparks/draw.ts";
import { drawGuest, type Someone } from "#state/six-hours/sparks/guests.ts";
import { $asked, withLatest } from "#state/six-hours/sparks/recent.ts";
import type { Subject } from "#state/six-hours/sparks/subjects.ts";
import { heldDangerText } from "#state/six-hours/story/rolls.ts";
import { findEvent, type StoryDeskProps } from "../props.ts";
import type { OwnMove } from "../use-own-moves.ts";

type StageDesk = StoryDeskProps["desk"];

export const SPARK_FORM = "spark";
/** The draft that lists what this evening's sparks have used, one key a line. */
const USED = "sparks.used";

/** Where a spark came from, and so what "Another spark" draws. */
type Kind = "event" | "twist" | "guest" | "return" | "question";

const NO_SPARK = {
  ...NOBODY,
  ...BLANK_DETAILS,
  kind: "",
  id: "",
  occasion: "",
  /** Empty for a guest. */
  question: "",
  lead: "",
  /** The person's name as `question` has it. The player may have renamed them since. */
  askedOf: "",
  /** The id of the move that it follows. Undoing that move takes the spark away. */
  after: "",
  hour: "",
};

/** The latest spark. It is a draft until it is answered or kept, so a reload does not change it. */
export const sparkDraft = (desk: StageDesk) => bindRecord(draftForm(desk, SPARK_FORM), NO_SPARK);

export const dropSpark = (desk: StageDesk): void => sparkDraft(desk).onChange(NO_SPARK);

/** A spark that is on screen. */
export interface OpenSpark {
  question?: StoryQuestion;
  /** The person to show with it. */
  someone?: Someone;
  /** What answering or keeping it does to the game. */
  move?: Move;
  /** It follows a move, and so is shown as a bare question. */
  plain: boolean;
}

function moveFor({ game }: StageDesk, { occasion, lead }: typeof NO_SPARK): Move | undefined {
  const danger = game.heldDangers.map(heldDangerText).indexOf(lead);
  const thread = game.threads?.indexOf(lead) ?? -1;
  if ((occasion === "danger" || occasion === "dangerDue") && danger >= 0)
    return { type: "bring-in", danger };
  if (occasion === "threadDue" && thread >= 0) return { type: "close-thread", thread };
}

/** The spark that waits for an answer, if there is one. */
export function openSpark(desk: StageDesk): OpenSpark | undefined {
  const { game, save } = desk;
  const draft = sparkDraft(desk).value;
  const { kind, pronouns, station, askedOf } = draft;
  // A released version's spark has no id and no hour.
  const id = draft.id || "spark";
  const at = save.journal.findLastIndex((entry) => String(entry.id) === draft.after);
  if (at < 0 || (draft.hour && draft.hour !== String(game.hour)) || giftIsOpen(game)) return;
  const name = draft.name.trim() || askedOf;
  const text = askedOf ? draft.question.replaceAll(askedOf, () => name) : draft.question;
  const isAnswered = save.journal
    .slice(at + 1)
    .some(({ question, prose }) => prose && question?.id === id && question.text === text);
  const isStranger = !!draft.mask && !castMembers(game).some((one) => one.name === name);
  if (isAnswered || (kind === "guest" && !isStranger)) return;

  const isAbout = !!name && (kind !== "question" || text.includes(name));
  const someone = { name, pronouns, ...detailsOf(draft) };
  const enters = isAbout && isStranger;
  const lead = enters && station ? `${name}, ${station}` : draft.lead;
  return {
    question: text
      ? { id, text, ...(isAbout && { about: name }), ...(lead && { lead }) }
      : undefined,
    someone: enters || (isAbout && kind !== "question") ? someone : undefined,
    move: enters
      ? { type: "keep-guest", guest: { ...someone, lover: false } }
      : moveFor(desk, draft),
    plain: !enters && (kind === "question" || kind === "return"),
  };
}

const eveningOf = ({ save, drafts }: StageDesk): Evening => ({
  save,
  used: drafts[USED]?.split("\n") ?? [],
});

function show(desk: StageDesk, kind: Kind, spark: Spark | undefined): void {
  if (!spark) return;
  const { id, text, occasion = "", lead = "", someone } = spark;
  // The answer begins a passage of its own, below the spark.
  desk.endPassage();
  sparkDraft(desk).onChange({
    ...NO_SPARK,
    ...(someone && { name: someone.name, pronouns: someone.pronouns, ...detailsOf(someone) }),
    ...{ kind, id, occasion, lead, question: text, askedOf: someone?.name ?? "" },
    after: String(desk.save.journal.findLast(({ lines }) => lines)?.id),
    hour: String(desk.game.hour),
  });
  if (!id) return;
  desk.draft(USED, withLatest(eveningOf(desk).used, ...keysOf(spark)).join("\n"));
  $asked.set(withLatest($asked.get(), id));
}

export const sparkGuest = (desk: StageDesk): void =>
  show(desk, "guest", { id: "", text: "", someone: drawGuest(desk.game) });

export const sparkTwist = (desk: StageDesk): void =>
  show(desk, "twist", twistSpark(eveningOf(desk)));

export const askAbout = (desk: StageDesk, subject: Subject): void =>
  show(desk, "question", sparkAbout(eveningOf(desk), subject));

/** The person whom this hour's latest spark was about. */
function someoneIn(desk: StageDesk): Someone | undefined {
  const { name, pronouns, hour, ...details } = sparkDraft(desk).value;
  if (name && hour === String(desk.game.hour)) return { name, pronouns, ...detailsOf(details) };
}

const isOccasion = (text: string): text is Occasion => Object.hasOwn(QUESTIONS, text);

/** Replaces the spark with another of its kind. */
export function redrawSpark(desk: StageDesk): void {
  const { kind, occasion, lead } = sparkDraft(desk).value;
  const { event } = desk.game;
  if (kind === "guest") sparkGuest(desk);
  else if (kind === "event" && event) show(desk, kind, eventSpark(eveningOf(desk), event));
  else if (kind === "return") show(desk, kind, returningSpark(eveningOf(desk)));
  else if (kind === "question" && isOccasion(occasion))
    askAbout(desk, { occasion, someone: someoneIn(desk), lead: lead || undefined });
  else sparkTwist(desk);
}

/** Shows the question that follows a move, if it has one. `desk` holds the game after the move. */
export function askAfterMove(desk: StageDesk, { move, events }: OwnMove): void {
  if (!move) return;
  const opened = findEvent(events, "event");
  if (opened) return show(desk, "event", eventSpark(eveningOf(desk), opened.event));
  if (findEvent(events, "hour") && desk.game.hour < MIDNIGHT)
    return show(desk, "return", returningSpark(eveningOf(desk)));
  const subject = subjectAfter(desk.save, move, events, someoneIn(desk));
  if (subject) askAbout(desk, subject);
}

/** Writes at the journal's end. The first key of an answer keeps its spark, or else `question`. */
export function writeUnderSpark(desk: StageDesk, text: string, question?: StoryQuestion): void {
  const spark = desk.writing ? undefined : openSpark(desk);
  if (!spark) return desk.write(text, question);
  if (spark.move) desk.act(spark.move);
  // What the player changed in the spark has now entered the story, so it is no longer unused.
  for (const words of typedWordsIn(desk.drafts))
    if (words.field.startsWith(`${SPARK_FORM}.`) && !isDisplaced(words, desk.drafts[words.field]))
      desk.draft(words.key, null);
  desk.write(text, spark.question);
}
