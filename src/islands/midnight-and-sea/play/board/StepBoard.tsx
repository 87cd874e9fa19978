import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "#islands/kit/Icon.tsx";
import { Board } from "#islands/stage/Board.tsx";
import { Coach } from "#islands/stage/Coach.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { playerAt, type FramedSituation, type Game } from "#rules/midnight-and-sea/game.ts";
import { voyagerMust } from "#rules/midnight-and-sea/moves/before-situation.ts";
import { askedOf, stepOf } from "#rules/midnight-and-sea/play.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { lessonFor } from "#state/midnight-and-sea/lessons.ts";
import { LastMoveBanner } from "./LastMoveBanner.tsx";
import { SeatSheet } from "./SeatSheet.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "./step-context.ts";
import { Prompt, StepDrawer } from "./step-parts.tsx";
import styles from "./StepBoard.module.css";

const promptOf = (game: Game) => `${playerAt(game, deciderOf(game)).name}, ${askedOf(game)}`;

/** Who must do what, with a link to the rule. */
export function StepPrompt({
  desk,
  children = promptOf(desk.game),
}: DeskProps & { children?: string }) {
  const { game } = desk;
  const duty = game.phase === "frame" && voyagerMust(game);
  return (
    <Prompt>
      <span dir="auto">{children}</span>
      <RuleLink gameId={desk.gameId} rule={duty ? "burning#being-out" : stepOf(game).rule}>
        <Icon name="book" />
        <span class="sr-only">Read the rule</span>
      </RuleLink>
    </Prompt>
  );
}

/** The situation's items and text. A text too long for its lines opens with a tap. */
export function SituationSummary({ items, text }: FramedSituation) {
  const clamped = useRef<HTMLParagraphElement>(null);
  const [isCut, setCut] = useState(false);
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    const box = clamped.current;
    if (!box) return;
    // Tall letters overflow a line by a pixel or two.
    const observer = new ResizeObserver(() => setCut(box.scrollHeight > box.clientHeight + 6));
    observer.observe(box);
    return () => observer.disconnect();
  }, [text]);
  return (
    <div class={styles.situation}>
      <p>{items.join(" · ")}</p>
      {text && (
        <p dir="auto" ref={clamped}>
          {text}
        </p>
      )}
      {text && isCut && (
        <button type="button" aria-label="Read the whole situation" onClick={() => setOpen(true)}>
          <Icon name="expand" />
        </button>
      )}
      {open && (
        <StepDrawer title={items.join(" · ")} onClose={() => setOpen(false)}>
          <p class={styles.wholeText} dir="auto">
            {text}
          </p>
        </StepDrawer>
      )}
    </div>
  );
}

interface BoardProps extends DeskProps {
  label?: string;
  /** The seat whose entries the step already shows, so that its sheet is not shown twice. */
  showing?: number;
  children: ComponentChildren;
}

/** What a stage adds to every step: the last move's banner, a tip, and this device's own sheet. */
function StageExtras({ desk, showing, children }: BoardProps) {
  const { own } = useContext(StepContext);
  const deciding = useSeatAccess(desk.game).holds(deciderOf(desk.game));
  // There is no room for both the banner and a tip. The tip is shown on a later turn.
  const banner = desk.events.some(({ type }) => type === "crossing" || type === "unresolved");
  const lesson = !banner && deciding && lessonFor(desk.game);
  return (
    <>
      <LastMoveBanner desk={desk} />
      {children}
      {lesson && <Coach id={lesson.id}>{lesson.text}</Coach>}
      {own !== undefined && own !== showing && (
        <section class={styles.ownSheet} aria-label="Your sheet">
          <SeatSheet desk={desk} seat={own} />
        </section>
      )}
    </>
  );
}

export function StepBoard({ label, ...step }: BoardProps) {
  const { stage } = useContext(StepContext);
  return (
    <Board label={label ?? promptOf(step.desk.game)} class={styles.root} part="step-board" wide>
      <div class={styles.scaled} data-text-scale>
        {stage ? <StageExtras {...step} /> : step.children}
      </div>
    </Board>
  );
}
