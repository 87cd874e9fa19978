import { useContext } from "preact/hooks";
import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import { lessonFor } from "../../../state/midnight-and-sea/lessons.ts";
import { Coach } from "../../common/stage/Coach.tsx";
import { SeatSheet } from "../steps/SeatSheet.tsx";
import { AtTable, useHands, type Surrounded } from "../steps/table.ts";
import { Aftermath } from "../steps/Aftermath.tsx";

/** What a stage shows round every step: what just happened, the coaching, and one's own sheet. */
export function Surround({ desk, showing, children }: Surrounded) {
  const { own } = useContext(AtTable);
  const deciding = useHands(desk.game).holds(deciderOf(desk.game));
  // News takes the room that a lesson would, and the lesson can wait for a quieter turn.
  const news = desk.events.some(({ type }) => type === "crossing" || type === "unresolved");
  const lesson = !news && deciding && lessonFor(desk.game);
  return (
    <>
      <Aftermath desk={desk} />
      {children}
      {lesson && <Coach id={lesson.id}>{lesson.text}</Coach>}
      {own !== undefined && own !== showing && (
        <section class="step-own" aria-label="Your sheet">
          <SeatSheet desk={desk} seat={own} />
        </section>
      )}
    </>
  );
}
