import type { ComponentChildren } from "preact";
import { lookUp } from "../../../rules/dice.ts";
import { endingOf } from "../../../rules/six-hours/ending.ts";
import { MIDNIGHT, stepOf, type Step as StepName } from "../../../rules/six-hours/game.ts";
import { STEPS } from "../../../rules/six-hours/play.ts";
import { EVENTS } from "../../../rules/six-hours/tables.ts";
import { named } from "../../../rules/six-hours/voice.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { StepCard } from "../../common/play/StepCard.tsx";
import { Assign } from "../Assign.tsx";
import { EndingCard } from "../EndingCard.tsx";
import { GiftBoard } from "../GiftBoard.tsx";
import { Refresh, Thwart } from "./Debts.tsx";
import type { OnDesk } from "./desk.ts";
import { EventStep } from "./EventStep.tsx";
import { Suspect } from "./RivalMoves.tsx";
import { Scene } from "./Scene.tsx";

export function Step({ desk }: OnDesk) {
  const { game } = desk;
  const step = stepOf(game);
  const dice = game.roll && <Assign desk={desk} roll={game.roll} />;
  const scene =
    game.event && game.hour < MIDNIGHT
      ? `Someone ${lookUp(EVENTS, game.event)}`
      : named("At midnight, the Rival strikes", game);
  const views: Record<StepName, [title: string, content: ComponentChildren]> = {
    event: ["The hour begins", <EventStep desk={desk} />],
    scene: [scene, <Scene desk={desk} />],
    reroll: ["A reroll", dice],
    assign: ["The dice have fallen", dice],
    thwart: [named("You thwart the Rival", game), <Thwart desk={desk} />],
    refresh: ["An Invocation returns", <Refresh desk={desk} />],
    unmask: ["In a lover's power", <Suspect desk={desk} unmask />],
    reveal: ["The last mask", <Suspect desk={desk} reveal />],
    gift: [
      "The Gift is open",
      <>
        <GiftBoard desk={desk} />
        <EndingCard table={game} />
        <div class="row">
          <MoveButton desk={desk} class="primary" move={{ type: "end" }}>
            Let it end so
          </MoveButton>
        </div>
      </>,
    ],
    ended: ["Dawn", <p class="verdict">{endingOf(game).verdict}</p>],
  };
  const [title, content] = views[step];
  return (
    <StepCard
      key={step}
      book={desk.book}
      title={title}
      asks={named(STEPS[step].asks, game)}
      rule={STEPS[step].rule}
    >
      {content}
    </StepCard>
  );
}
