import { useContext } from "preact/hooks";
import { Coach } from "#islands/stage/Coach.tsx";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { lessonFor } from "#state/midnight-and-sea/lessons.ts";
import { LastMoveBanner } from "./board/LastMoveBanner.tsx";
import { SeatSheet } from "./board/SeatSheet.tsx";
import { StepContext, useSeatAccess, type StepFrameProps } from "./board/step-context.ts";
import stepBoardStyles from "./board/StepBoard.module.css";

/** What a stage shows round every step: what just happened, the coaching, and one's own sheet. */
export function StepFrame({ desk, showing, children }: StepFrameProps) {
  const { own } = useContext(StepContext);
  const deciding = useSeatAccess(desk.game).holds(deciderOf(desk.game));
  // News takes the room that a lesson would, and the lesson can wait for a quieter turn.
  const news = desk.events.some(({ type }) => type === "crossing" || type === "unresolved");
  const lesson = !news && deciding && lessonFor(desk.game);
  return (
    <>
      <LastMoveBanner desk={desk} />
      {children}
      {lesson && <Coach id={lesson.id}>{lesson.text}</Coach>}
      {own !== undefined && own !== showing && (
        <section class={stepBoardStyles.own} aria-label="Your sheet">
          <SeatSheet desk={desk} seat={own} />
        </section>
      )}
    </>
  );
}
