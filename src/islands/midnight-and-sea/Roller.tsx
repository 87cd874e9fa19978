import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { currentList, voyagerOf, type Phase } from "../../rules/midnight-and-sea/game.ts";
import { SWITCHES } from "../../rules/midnight-and-sea/switches.ts";
import { url } from "../../site.ts";
import { FORMS } from "../../state/midnight-and-sea/drafts.ts";
import { mendedTable, rollScene } from "../../state/midnight-and-sea/practice-scenes.ts";
import { practice } from "../../state/midnight-and-sea/practice.ts";
import { useTravel } from "../common/kit/travel.tsx";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { SwitchList } from "../common/SwitchList.tsx";
import { usePractice } from "../common/use-practice.ts";
import { Belongings } from "./roller/Belongings.tsx";
import { Pools } from "./roller/Pools.tsx";
import { Start } from "./roller/Start.tsx";
import { Divide } from "./steps/Divide.tsx";
import { Failed } from "./steps/Failed.tsx";
import { Penalty } from "./steps/Penalty.tsx";
import { Reward } from "./steps/Reward.tsx";
import { Roll } from "./steps/Roll.tsx";
import { Stake } from "./steps/Stake.tsx";
import type { OnDesk } from "./steps/table.ts";
import "./Roller.css";

/** The stage's own steps, from the stake to the spoils. */
const STEPS: Partial<Record<Phase, FunctionComponent<OnDesk>>> = {
  stake: Stake,
  roll: Roll,
  divide: Divide,
  reward: Reward,
  failed: Failed,
  penalty: Penalty,
};

export function Roller() {
  const desk = usePractice(rollScene);
  const { game, events, said } = desk;
  const { name, setting } = voyagerOf(game);
  const Step = STEPS[game.phase];
  const borrowed = game.voyager > 0;
  const halfWritten = currentList(game).slots.some((entry) => entry && !entry.dice);
  // The practice Voyager never gives up the turn, so the line that says otherwise is left out.
  const news = events.some(({ type }) => type === "handover") ? said.slice(0, -1) : said;

  const table = useTravel<HTMLDivElement>(events);
  useEffect(() => {
    if (table.current?.contains(document.activeElement))
      table.current.scrollIntoView({ block: "nearest" });
  }, [table, events]);

  return (
    <PracticeIsland
      title="Dice roller"
      store={practice}
      reset={mendedTable}
      resetLabel="Mend the sheet"
      forms={[FORMS.attempt(game), FORMS.relate(game), FORMS.divide(game, game.voyager)]}
      says
    >
      <p>
        <span dir="auto">
          {borrowed ? `You are borrowing ${name}.` : `${name} is the Voyager.`}
        </span>{" "}
        <a href={url("midnight-and-sea/setup/#make-a-character")}>
          {borrowed ? "Make your own" : "Open the builder"}
        </a>
      </p>
      <div class="sea-roller" data-world={setting} data-theme="dark" ref={table}>
        <Pools game={game} />
        {halfWritten ? (
          <p class="notice">
            One of these entries has no dice yet. Give it one in the builder, or erase it.
          </p>
        ) : Step ? (
          <Step desk={desk} />
        ) : (
          <Start desk={desk} />
        )}
      </div>
      <p class="sr-only" role="status">
        {news.map(({ text }) => text).join(" ")}
      </p>
      <div>
        <Belongings game={game} />
        <SwitchList
          switches={{ assetLessOne: SWITCHES.assetLessOne }}
          value={game.switches}
          onChange={(switches) => practice.change({ switches })}
        />
      </div>
    </PracticeIsland>
  );
}
