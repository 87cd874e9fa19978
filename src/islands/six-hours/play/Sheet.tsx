import { giftIsOpen } from "../../../rules/six-hours/game.ts";
import { giftBuys, OUTCOMES } from "../../../rules/six-hours/gift.ts";
import { named } from "../../../rules/six-hours/voice.ts";
import { More } from "../../common/Fields.tsx";
import { Dice } from "../../common/kit/Die.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Odds } from "../../common/Odds.tsx";
import type { OnDesk } from "../desk.ts";
import { Mask } from "../Mask.tsx";
import { invocationWord } from "../wording.ts";
import { blanksOf } from "./blanks.ts";
import { Carried } from "./Carried.tsx";
import { useOpen } from "./panel.ts";
import "./Sheet.css";

export function Sheet({ desk }: OnDesk) {
  const { game } = desk;
  const { hero, conditions, assets } = game;
  const open = useOpen();
  const { outcomes, stopsRival } = giftBuys(game.reserve, game.rivalReserve, game.switches);
  const forecast = `As it stands yours buys ${outcomes || "none"} of the ${OUTCOMES.length} outcomes, and ${stopsRival ? "can" : "cannot"} stop the Rival.`;
  const traits = [hero.reputation, hero.quality, hero.flaw, hero.circumstance].filter(Boolean);
  return (
    <div class="hero-sheet">
      <div class="hero-sheet-head">
        <Mask name={hero.mask} />
        <p dir="auto">{traits.join(" † ")}</p>
        <p dir="auto">{hero.goal}</p>
      </div>
      <div>
        <p class="eyebrow">Your reserve</p>
        <Dice faces={game.reserve} sorted />
        <p class="eyebrow" dir="auto">
          {named("The Rival's reserve", game)}
        </p>
        <Dice faces={game.rivalReserve} sorted rival />
        {!giftIsOpen(game) && <Odds>{named(forecast, game)}</Odds>}
      </div>
      <Tokens legend="Invocations">
        {game.invocations.map(({ text, used }) => (
          <Token spent={used}>{invocationWord(text)}</Token>
        ))}
      </Tokens>
      <div>
        <p class="eyebrow">To discover</p>
        {blanksOf(game).map(({ name, asks, answer }) =>
          answer ? (
            <p class="hero-sheet-blank">
              <small dir="auto">{asks}</small> <i dir="auto">{answer}</i>
            </p>
          ) : (
            <button
              type="button"
              class="hero-sheet-blank"
              onClick={() => open({ name: "blank", blank: name })}
            >
              {asks}
            </button>
          ),
        )}
      </div>
      <More summary={`Conditions and assets: ${[...conditions, ...assets].join(", ") || "none"}`}>
        <Carried desk={desk} list="conditions" />
        <Carried desk={desk} list="assets" />
      </More>
    </div>
  );
}
