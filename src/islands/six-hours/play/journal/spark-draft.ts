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
 * `after` is the id of the journal entry under which it lies. With no question, it is only a guest.
 * `askedOf` is the name by which the question knows the guest, who may have been renamed since.
 */
const NO_SPARK = { ...NOBODY, ...BLANK_DETAILS, question: "", askedOf: "", kind: "", after: "" };

/** The spark on the table. It is a draft until it is kept, so a reload does not change it. */
export const sparkDraft = (desk: StageDesk) => bindRecord(draftForm(desk, "spark"), NO_SPARK);

export const dropSpark = (desk: StageDesk): void => sparkDraft(desk).onChange(NO_SPARK);

/** All that the story has said, and the spark that is showing, so that neither comes again. */
export const textSeenSoFar = ({ save }: StageDesk, showing: string): string =>
  [showing, ...save.journal.flatMap(({ lines = [] }) => lines.map(({ text }) => text))].join(" ");

function showSpark(
  desk: StageDesk,
  who: Person & GuestDetails,
  kind: "guest" | "twist",
  question = "",
): void {
  const { journal, writing } = desk.save;
  const after = journal.findLast(({ id }) => id !== writing)?.id;
  sparkDraft(desk).onChange({ ...who, question, askedOf: who.name, kind, after: String(after) });
}

export const sparkGuest = (desk: StageDesk): void => showSpark(desk, drawGuest(desk.game), "guest");

/** A question about this hour's event or, at midnight, about the Rival's stroke. */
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

/** Each event arrives with a spark, which the player is free to ignore. */
export function useEventSpark({ desk }: StoryDeskProps): void {
  useLayoutEffect(() => {
    if (findEvent(desk.events, "event")) sparkTwist(desk);
  }, [desk.events]);
}
