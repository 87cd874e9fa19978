import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "#islands/kit/Icon.tsx";
import { Board } from "#islands/stage/Board.tsx";
import { playerAt, type FramedSituation, type Game } from "#rules/midnight-and-sea/game.ts";
import { voyagerMust } from "#rules/midnight-and-sea/moves/before-situation.ts";
import { askedOf, stepOf } from "#rules/midnight-and-sea/play.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import type { Rule } from "#rules/move.ts";
import { StepContext, type DeskProps } from "./step-context.ts";
import { Prompt, RuleIcon, StepDrawer } from "./step-parts.tsx";
import styles from "./StepBoard.module.css";

const promptOf = (game: Game) => `${playerAt(game, deciderOf(game)).name}, ${askedOf(game)}`;

/** A link to a rule: by default, that of the current step. */
export function StepRuleLink({ desk, rule }: DeskProps & { rule?: Rule }) {
  const { game } = desk;
  const duty = game.phase === "frame" && voyagerMust(game);
  return (
    <RuleIcon
      gameId={desk.gameId}
      rule={rule ?? (duty ? "burning#being-out" : stepOf(game).rule)}
    />
  );
}

/** Who must do what, with a link to the rule. */
export const StepPrompt = ({
  desk,
  children = promptOf(desk.game),
}: DeskProps & { children?: string }) => (
  <Prompt>
    <span dir="auto">{children}</span>
    <StepRuleLink desk={desk} />
  </Prompt>
);

/** What a player has typed. A text too long for its lines opens with a tap. */
export function SituationText({ title, text }: { title: string; text: string }) {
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
    <div class={styles.situationText}>
      <p dir="auto" ref={clamped}>
        {text}
      </p>
      {isCut && (
        <button type="button" aria-label="Read all of it" onClick={() => setOpen(true)}>
          <Icon name="expand" />
        </button>
      )}
      {open && (
        <StepDrawer title={title} onClose={() => setOpen(false)}>
          <p class={styles.wholeText} dir="auto">
            {text}
          </p>
        </StepDrawer>
      )}
    </div>
  );
}

/** The situation's items, and its text or else its question. */
export function SituationSummary({
  items,
  text,
  question,
  children,
}: FramedSituation & { children?: ComponentChildren }) {
  const title = items.join(" · ");
  const words = text || question?.text;
  return (
    <div class={styles.situation}>
      <p>{title}</p>
      {words && <SituationText title={title} text={words} />}
      {children}
    </div>
  );
}

interface BoardProps extends DeskProps {
  label?: string;
  /** For a board with little on it: larger type, and more space. */
  spacious?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function StepBoard({ desk, label, spacious, class: own = "", children }: BoardProps) {
  const { footer } = useContext(StepContext);
  return (
    <Board
      label={label ?? promptOf(desk.game)}
      class={`${styles.root} ${spacious ? styles.spacious : ""} ${own}`}
      part="step-board"
      wide
    >
      <div class={styles.scaled} data-text-scale>
        {children}
        {footer}
      </div>
    </Board>
  );
}
