import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { PracticeTool } from "#islands/tools/PracticeTool.tsx";
import { usePracticeDesk } from "#islands/tools/use-practice-desk.ts";
import { navigatorOf, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { SWITCHES } from "#rules/midnight-and-sea/switches.ts";
import { url } from "#site.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { mendedTable, rollAdapter } from "#state/midnight-and-sea/practice/adapters.ts";
import { practice } from "#state/midnight-and-sea/practice/store.ts";
import { PracticeItems } from "./PracticeItems.tsx";
import { RollerBoard } from "./RollerBoard.tsx";

/** The reader plays both parts, so the second player is addressed by their role. */
const scene: typeof rollAdapter = {
  ...rollAdapter,
  gameOn(table) {
    const game = rollAdapter.gameOn(table);
    navigatorOf(game).name = "Navigator";
    return game;
  },
};

export function Roller() {
  const desk = usePracticeDesk(scene);
  const { game, events, said } = desk;
  const { name } = voyagerOf(game);
  const borrowed = game.voyager > 0;
  // The practice Voyager never gives up the turn, so the line that says otherwise is left out.
  const news = events.some(({ type }) => type === "handover") ? said.slice(0, -1) : said;
  return (
    <PracticeTool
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
      <RollerBoard desk={desk} />
      <p class="sr-only" role="status">
        {news.map(({ text }) => text).join(" ")}
      </p>
      <div>
        <PracticeItems game={game} />
        <SwitchList
          switches={{ assetLessOne: SWITCHES.assetLessOne }}
          value={game.switches}
          onChange={(switches) => practice.change({ switches })}
        />
      </div>
    </PracticeTool>
  );
}
