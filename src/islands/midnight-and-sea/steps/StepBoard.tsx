import { useContext } from "preact/hooks";
import { playerAt, type Game, type Scene } from "../../../rules/midnight-and-sea/game.ts";
import { voyagerMust } from "../../../rules/midnight-and-sea/between.ts";
import { askedOf, stepOf } from "../../../rules/midnight-and-sea/play.ts";
import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Board } from "../../common/stage/parts.tsx";
import { AtTable, type OnDesk, type Surrounded } from "./table.ts";
import "./StepBoard.css";

const askOf = (game: Game) => `${playerAt(game, deciderOf(game)).name}, ${askedOf(game)}`;

/** Who must do what, with the way to its rule. */
export function Ask({ desk, children = askOf(desk.game) }: OnDesk & { children?: string }) {
  const { game } = desk;
  const duty = game.phase === "frame" && voyagerMust(game);
  return (
    <p class="step-ask">
      <span dir="auto">{children}</span>
      <RuleLink book={desk.book} rule={duty ? "burning#being-out" : stepOf(game).rule}>
        <Icon name="book" />
        <span class="sr-only">Read the rule</span>
      </RuleLink>
    </p>
  );
}

export const Situation = ({ scene: { items, text } }: { scene: Scene }) => (
  <div class="step-situation">
    <p>{items.join(" · ")}</p>
    {text && <p dir="auto">{text}</p>}
  </div>
);

export function StepBoard({ label, ...step }: Surrounded & { label?: string }) {
  const { stage } = useContext(AtTable);
  return (
    <Board label={label ?? askOf(step.desk.game)} class="step-board" wide>
      {stage ? <stage.Surround {...step} /> : step.children}
    </Board>
  );
}
