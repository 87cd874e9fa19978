import { Dice } from "#islands/kit/dice/Die.tsx";
import { Disclosure } from "#islands/kit/fields/Fields.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { Odds } from "#islands/stage/controls/Odds.tsx";
import { giftIsOpen } from "#rules/six-hours/game.ts";
import { giftBuys, OUTCOMES } from "#rules/six-hours/gift.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { Mask } from "../../character/Mask.tsx";
import { useOpenPanel } from "../panels/use-panels.ts";
import type { DeskProps } from "../props.ts";
import { invocationLabel } from "../roll/labels.ts";
import { ConditionsOrAssets } from "./ConditionsAndAssets.tsx";
import { discoveriesOf } from "./discoveries.ts";
import styles from "./HeroSheet.module.css";

export function HeroSheet({ desk }: DeskProps) {
  const { game } = desk;
  const { hero, conditions, assets } = game;
  const open = useOpenPanel();
  const { outcomes, stopsRival } = giftBuys(game.reserve, game.rivalReserve, game.switches);
  const bought = outcomes === OUTCOMES.length ? "all" : `${outcomes || "none"} of the`;
  const forecast = `As it stands, your reserve buys ${bought} ${OUTCOMES.length} outcomes, and ${stopsRival ? "can" : "cannot"} stop ${namesOf(game).rival.name}.`;
  const traits = [hero.reputation, hero.quality, hero.flaw, hero.circumstance].filter(Boolean);
  return (
    <div class={styles.root}>
      <div class={styles.head}>
        <Mask name={hero.mask} />
        <p dir="auto">{traits.join(" † ")}</p>
        <p dir="auto">{hero.goal}</p>
      </div>
      <div>
        <p class="eyebrow">Your reserve</p>
        <Dice faces={game.reserve} sorted />
        <p class="eyebrow" dir="auto">
          The Rival's reserve
        </p>
        <Dice faces={game.rivalReserve} sorted rival />
        {!giftIsOpen(game) && <Odds>{forecast}</Odds>}
      </div>
      <TokenGroup legend="Invocations">
        {game.invocations.map(({ text, used }) => (
          <Token spent={used}>{invocationLabel(text)}</Token>
        ))}
      </TokenGroup>
      <div>
        <p class="eyebrow">To discover</p>
        {discoveriesOf(game).map(({ id, asks, answer }) =>
          answer ? (
            <p class={styles.discovery}>
              <small dir="auto">{asks}</small> <i dir="auto">{answer}</i>
            </p>
          ) : (
            <button
              type="button"
              class={styles.discovery}
              onClick={() => open({ name: "discovery", id })}
            >
              {asks}
            </button>
          ),
        )}
      </div>
      <Disclosure
        summary={`Conditions and assets: ${[...conditions, ...assets].join(", ") || "none"}`}
      >
        <ConditionsOrAssets desk={desk} list="conditions" />
        <ConditionsOrAssets desk={desk} list="assets" />
      </Disclosure>
    </div>
  );
}
