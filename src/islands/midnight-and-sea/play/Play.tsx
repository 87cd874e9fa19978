import { fieldsOf } from "../../../rules/midnight-and-sea/fields.ts";
import { voyagerOf, type Game } from "../../../rules/midnight-and-sea/game.ts";
import { wrongPerson } from "../../../rules/midnight-and-sea/person-hint.ts";
import { STEPS, type Move } from "../../../rules/midnight-and-sea/play.ts";
import { SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { midnightAndSea } from "../../../state/midnight-and-sea/playable.ts";
import type { StoryDesk } from "../../../state/desk.ts";
import { Playing, type Screen } from "../../common/play/Playing.tsx";
import { PlayPage } from "../../common/play/PlayPage.tsx";
import { Setup } from "./Setup.tsx";
import { Sheets } from "./Sheets.tsx";
import { Status } from "./Status.tsx";
import { Step } from "./Step.tsx";

function hint(game: Game, prose: string) {
  const { setting, sheet } = voyagerOf(game);
  const word = STEPS[game.phase].allows.includes("slip") && wrongPerson(prose, setting);
  const { at, person } = SETTINGS[setting];
  return (
    word && (
      <p class="hint">
        Did “<mark>{word}</mark>” mean {sheet.name}? The Voyager speaks in the {person} person {at}.
        Only the table can call it a slip.
      </p>
    )
  );
}

const screen: Screen<Game, Move> = {
  kind: midnightAndSea,
  Status,
  Step,
  Sheet: Sheets,
  fieldsOf,
  hint,
  isOver: ({ phase }) => phase === "ended",
};

const Stage = ({ desk }: { desk: StoryDesk<Game, Move> }) => (
  <Playing screen={screen} desk={desk} />
);

export const Play = () => <PlayPage kind={screen.kind} Stage={Stage} Setup={Setup} />;
