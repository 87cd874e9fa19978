import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import type { ComponentChildren } from "preact";
import { voyagerMust } from "../../../rules/midnight-and-sea/between.ts";
import { partOf, playerAt, voyagerOf, type Phase } from "../../../rules/midnight-and-sea/game.ts";
import { askedOf, STEPS } from "../../../rules/midnight-and-sea/play.ts";
import { SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { listed } from "../../../rules/words.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { StepCard } from "../../common/play/StepCard.tsx";
import { Awards, Epilogue, Slip } from "./Closing.tsx";
import type { OnDesk } from "./desk.ts";
import { Failed, Penalty } from "./Failure.tsx";
import { FoldedSheet } from "./FoldedSheet.tsx";
import { Frame } from "./Frame.tsx";
import { Roll, Stake } from "./Rolling.tsx";
import { Divide, Reward } from "./Success.tsx";

export function Step({ desk }: OnDesk) {
  const { game } = desk;
  const { phase, situation } = game;
  const voyager = voyagerOf(game);
  const duty = phase === "frame" && voyagerMust(game);
  const decider = duty ? voyager : playerAt(game, deciderOf(game));
  const over = phase === "epilogue" || phase === "ended";
  const { at, person } = SETTINGS[voyager.setting];
  const choose = (slot: number, content: ComponentChildren) => (
    <MoveButton desk={desk} class="fold-row" move={{ type: "choose", slot }}>
      {content}
    </MoveButton>
  );
  const views: Record<Phase, ComponentChildren> = {
    frame: <Frame desk={desk} />,
    choose: <FoldedSheet player={voyager} row={choose} />,
    stake: <Stake desk={desk} />,
    roll: <Roll desk={desk} />,
    divide: <Divide desk={desk} />,
    reward: <Reward desk={desk} />,
    failed: <Failed desk={desk} />,
    penalty: <Penalty desk={desk} />,
    audience: <Awards desk={desk} />,
    epilogue: <Epilogue desk={desk} />,
    ended: null,
  };
  return (
    <div class="stack" data-world={voyager.setting}>
      <StepCard
        key={`${game.turn} ${phase} ${decider.name} ${duty}`}
        book={desk.book}
        title={phase === "ended" ? "The tide is out" : `${decider.name}, ${askedOf(game)}`}
        asks={
          over
            ? "The game is over."
            : `${situation.items.length ? listed(situation.items) : partOf(game)}. ${voyager.sheet.name} is ${at}, told in the ${person} person.`
        }
        rule={duty ? "burning#being-out" : STEPS[phase].rule}
      >
        {situation.text && phase === "choose" && <p class="prose-entry">{situation.text}</p>}
        {views[phase]}
      </StepCard>
      {STEPS[phase].allows.includes("slip") && (
        <div class="stack slip">
          <Slip desk={desk} />
        </div>
      )}
      {!over && phase !== "choose" && <FoldedSheet key={game.voyager} player={voyager} />}
    </div>
  );
}
