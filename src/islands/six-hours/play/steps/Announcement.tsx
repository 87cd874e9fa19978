import type { ComponentChild } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dice, Die } from "#islands/kit/dice/Die.tsx";
import { Board, Dock } from "#islands/stage/Board.tsx";
import type { Happening } from "#rules/move.ts";
import { rivalIn } from "#rules/six-hours/cast-members.ts";
import { MIDNIGHT } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { Mask } from "../../character/Mask.tsx";
import { findEvent, type StoryDeskProps } from "../props.ts";
import { HourHeading, StepHeading } from "./StepHeading.tsx";

const lastMove = ({ save }: StoryDeskProps["desk"]) =>
  save.journal.findLast(({ move }) => move)?.move as Move | undefined;

/** What the Rival earned in the hour that has just ended. */
export function RivalsGain({ desk }: StoryDeskProps) {
  const move = lastMove(desk);
  if (move?.type !== "end-hour") return null;
  return (
    <p>
      <span>{`${namesOf(desk.game).rival.Name} gains ${move.faces.length ? "a" : "no"} die.`}</span>{" "}
      {move.faces.length > 0 && <Dice faces={move.faces} rival />}
    </p>
  );
}

function headingOf({ desk }: StoryDeskProps): ComponentChild {
  const { game, events } = desk;
  const [holds, act] = [findEvent(events, "mask-holds"), findEvent(events, "lover-act")];
  const { rival } = namesOf(game);
  if (findEvent(events, "hour")?.hour === MIDNIGHT)
    return (
      <HourHeading desk={desk}>
        <RivalsGain desk={desk} />
      </HourHeading>
    );
  if (findEvent(events, "unmasked")) {
    const isHurt = lastMove(desk)?.type === "unmask";
    // Midnight's own scene opens with the unmasking.
    if (game.hour === MIDNIGHT && !isHurt) return null;
    const picture = [<Mask name={rivalIn(game)?.mask || rival.name} />, <Mask name="" unknown />];
    return (
      <StepHeading picture={picture} eyebrow="The Rival" title={rival.Name}>
        {isHurt && <p>You were in this lover's power, and you are hurt for it.</p>}
      </StepHeading>
    );
  }
  const face = holds?.face ?? act?.face;
  if (!face) return null;
  const benefit = act?.benefits === "hero" ? "It goes your way" : `It serves ${rival.name}`;
  return (
    <StepHeading
      picture={<Die face={face} size="xl" rolled={events} />}
      title={holds ? "No mask slips" : benefit}
    >
      {act && <p>{`You needed ${act.needs} or more.`}</p>}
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
