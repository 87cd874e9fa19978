import type { ComponentChild } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Die } from "#islands/kit/dice/Die.tsx";
import { LogLines } from "#islands/kit/LogLines.tsx";
import { Board, Dock } from "#islands/stage/Board.tsx";
import type { Happening } from "#rules/move.ts";
import { rivalIn } from "#rules/six-hours/cast-members.ts";
import { MIDNIGHT } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { Mask } from "../../character/Mask.tsx";
import { findEvent, type StoryDeskProps } from "../props.ts";
import { HourHeading, StepHeading } from "./StepHeading.tsx";

/** The lines of the last move that logged any. */
export const LastMoveLines = ({ desk }: StoryDeskProps) => (
  <LogLines lines={desk.save.journal.findLast(({ lines }) => lines)?.lines ?? []} />
);

function headingOf({ desk }: StoryDeskProps): ComponentChild {
  const { game, events } = desk;
  const lines = <LastMoveLines desk={desk} />;
  const [holds, act] = [findEvent(events, "mask-holds"), findEvent(events, "lover-act")];
  const rival = rivalIn(game);
  if (findEvent(events, "hour")?.hour === MIDNIGHT)
    return <HourHeading desk={desk}>{lines}</HourHeading>;
  if (findEvent(events, "unmasked")) {
    const picture = [
      <Mask name={rival?.mask || namesOf(game).rival.name} />,
      <Mask name="" unknown />,
    ];
    return (
      <StepHeading picture={picture} eyebrow="The Rival" title={namesOf(game).rival.Name}>
        {lines}
      </StepHeading>
    );
  }
  const face = holds?.face ?? act?.face;
  if (!face) return null;
  const benefit =
    act?.benefits === "hero" ? "It goes your way" : `It serves ${namesOf(game).rival.name}`;
  return (
    <StepHeading
      picture={<Die face={face} size="xl" rolled={events} />}
      title={holds ? "No mask slips" : benefit}
    >
      {lines}
    </StepHeading>
  );
}

/**
 * A full-screen announcement of the last move, if it has one. "Go on", Undo or another move ends
 * it.
 */
export function useAnnouncement({ desk }: StoryDeskProps): ComponentChild {
  const [seen, see] = useState<Happening[] | null>(null);
  const gameAfterMove = useMemo(() => desk.game, [desk.events]);
  const heading = seen !== desk.events && gameAfterMove === desk.game && headingOf({ desk });
  return (
    heading && (
      <>
        <Board key="announcement" label="What happened">
          {heading}
        </Board>
        <Dock>
          <button key="announcement" type="button" class="primary" onClick={() => see(desk.events)}>
            Go on
          </button>
        </Dock>
      </>
    )
  );
}
