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
const adapter: typeof rollAdapter = {
  ...rollAdapter,
  gameOn(table) {
    const game = rollAdapter.gameOn(table);
    navigatorOf(game).name = "Navigator";
    return game;
  },
};

export function Roller() {
  const desk = usePracticeDesk(adapter);
  const { game, said } = desk;
  const { name } = voyagerOf(game);
  const borrowed = game.voyager > 0;
  return (
    <PracticeTool
      title="Dice roller"
      store={practice}
      reset={mendedTable}
      resetLabel="Mend the sheet"
      forms={[FORMS.attempt(game), FORMS.relate(game), FORMS.divide(game, game.voyager)]}
      clearsLog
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
        {said.map(({ text }) => text).join(" ")}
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
