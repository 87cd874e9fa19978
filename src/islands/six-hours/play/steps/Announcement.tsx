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

/** What the last move said, to stand under a moment's title. */
export const LastMoveLines = ({ desk }: StoryDeskProps) => (
  <LogLines lines={desk.save.journal.findLast(({ lines }) => lines)?.lines ?? []} />
);

function headingOf({ desk }: StoryDeskProps): ComponentChild {
  const { game, events } = desk;
  const said = <LastMoveLines desk={desk} />;
  const [holds, act] = [findEvent(events, "mask-holds"), findEvent(events, "lover-act")];
  const rival = rivalIn(game);
  if (findEvent(events, "hour")?.hour === MIDNIGHT)
    return <HourHeading desk={desk}>{said}</HourHeading>;
  if (findEvent(events, "unmasked")) {
    const picture = [
      <Mask name={rival?.mask || namesOf(game).rival.name} />,
      <Mask name="" veiled />,
    ];
    return (
      <StepHeading picture={picture} eyebrow="The Rival" title={namesOf(game).rival.Name}>
        {said}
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
      {said}
    </StepHeading>
  );
}

/** The last move, while it still deserves the whole screen. Undo or another move ends it too. */
export function useAnnouncement({ desk }: StoryDeskProps): ComponentChild {
  const [seen, see] = useState<Happening[] | null>(null);
  const made = useMemo(() => desk.game, [desk.events]);
  const head = seen !== desk.events && made === desk.game && headingOf({ desk });
  return (
    head && (
      <>
        <Board key="moment" label="What happened">
          {head}
        </Board>
        <Dock>
          <button key="moment" type="button" class="primary" onClick={() => see(desk.events)}>
            Go on
          </button>
        </Dock>
      </>
    )
  );
}
