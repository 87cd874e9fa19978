import { useLayoutEffect } from "preact/hooks";
import { bindRecord } from "#islands/kit/fields/bind-record.ts";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { rivalIn } from "#rules/six-hours/cast-members.ts";
import { BLANK_DETAILS, NOBODY, type GuestDetails, type Person } from "#rules/six-hours/cast.ts";
import { rollDie } from "#state/random.ts";
import { actSpark, drawGuest, drawSomeone, eventSpark } from "#state/six-hours/sparks.ts";
import { findEvent, type StoryDeskProps } from "../props.ts";

type StageDesk = StoryDeskProps["desk"];

/**
 * `after` is the id of the journal entry that the spark follows. A guest spark has no `question`.
 * `askedOf` is the guest's name as it appears in `question`; the player may have renamed them
 * since.
 */
const NO_SPARK = { ...NOBODY, ...BLANK_DETAILS, question: "", askedOf: "", kind: "", after: "" };

/** The current spark. It is a draft until the player accepts it, so a reload does not change it. */
export const sparkDraft = (desk: StageDesk) => bindRecord(draftForm(desk, "spark"), NO_SPARK);

export const dropSpark = (desk: StageDesk): void => sparkDraft(desk).onChange(NO_SPARK);

/** The journal's lines and the current spark, to pass as `not` so that no suggestion repeats. */
export const textSeenSoFar = ({ save }: StageDesk, showing: string): string =>
  [showing, ...save.journal.flatMap(({ lines = [] }) => lines.map(({ text }) => text))].join(" ");

/**
 * Moves what is in the writing field into a passage of its own, so that a new spark stands below it and
 * is answered on a new line. Returns the id of the last entry above the field.
 */
function finishPassage(desk: StageDesk): number {
  const { journal, writing } = desk.save;
  const last = journal.findLast(({ id }) => id !== writing)?.id ?? 0;
  if (!desk.writing.trim()) return last;
  const passage = desk.addProse(last);
  desk.editProse(passage, desk.writing);
  desk.write("");
  return passage;
}

function showSpark(
  desk: StageDesk,
  who: Person & GuestDetails,
  kind: "guest" | "twist",
  question = "",
): void {
  const after = finishPassage(desk);
  sparkDraft(desk).onChange({ ...who, question, askedOf: who.name, kind, after: String(after) });
}

export const sparkGuest = (desk: StageDesk): void => showSpark(desk, drawGuest(desk.game), "guest");

/** Shows a question about this hour's event or, at midnight, about an act of the Rival's. */
export function sparkTwist(desk: StageDesk): void {
  const { game } = desk;
  const last = textSeenSoFar(desk, sparkDraft(desk).value.question);
  const rival = rivalIn(game);
  const who = (!game.event && rival) || drawSomeone(game);
  const question = game.event
    ? eventSpark(game, game.event, who, last)
    : actSpark(game, rollDie(), who, !!rival?.isLover, last);
  showSpark(desk, who, "twist", question);
}

/** Shows a spark whenever an event opens a scene. */
export function useEventSpark({ desk }: StoryDeskProps): void {
  useLayoutEffect(() => {
    if (findEvent(desk.events, "event")) sparkTwist(desk);
  }, [desk.events]);
}
