import { useContext } from "preact/hooks";
import { Icon } from "#islands/kit/Icon.tsx";
import { Board } from "#islands/stage/Board.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { playerAt, type FramedSituation, type Game } from "#rules/midnight-and-sea/game.ts";
import { voyagerMust } from "#rules/midnight-and-sea/moves/before-situation.ts";
import { askedOf, stepOf } from "#rules/midnight-and-sea/play.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { StepContext, type DeskProps, type StepFrameProps } from "./step-context.ts";
import styles from "./StepBoard.module.css";

const promptOf = (game: Game) => `${playerAt(game, deciderOf(game)).name}, ${askedOf(game)}`;

/** Who must do what, with the way to its rule. */
export function StepPrompt({
  desk,
  children = promptOf(desk.game),
}: DeskProps & { children?: string }) {
  const { game } = desk;
  const duty = game.phase === "frame" && voyagerMust(game);
  return (
    <p class={styles.ask} data-part="step-prompt">
      <span dir="auto">{children}</span>
      <RuleLink book={desk.book} rule={duty ? "burning#being-out" : stepOf(game).rule}>
        <Icon name="book" />
        <span class="sr-only">Read the rule</span>
      </RuleLink>
    </p>
  );
}

export const SituationSummary = ({ scene: { items, text } }: { scene: FramedSituation }) => (
  <div class={styles.situation}>
    <p>{items.join(" · ")}</p>
    {text && <p dir="auto">{text}</p>}
  </div>
);

export function StepBoard({ label, ...step }: StepFrameProps & { label?: string }) {
  const { stage } = useContext(StepContext);
  return (
    <Board label={label ?? promptOf(step.desk.game)} class={styles.root} part="step-board" wide>
      {stage ? <stage.Surround {...step} /> : step.children}
    </Board>
  );
}
