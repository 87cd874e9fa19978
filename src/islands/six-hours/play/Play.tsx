import { fieldsOf } from "../../../rules/six-hours/fields.ts";
import type { Game } from "../../../rules/six-hours/game.ts";
import type { Move } from "../../../rules/six-hours/play.ts";
import { sixHours } from "../../../state/six-hours/playable.ts";
import type { StoryDesk } from "../../../state/desk.ts";
import { Playing, type Screen } from "../../common/play/Playing.tsx";
import { PlayPage } from "../../common/play/PlayPage.tsx";
import { Setup } from "./Setup.tsx";
import { Sheet } from "./Sheet.tsx";
import { Status } from "./Status.tsx";
import { Step } from "./Step.tsx";

const screen: Screen<Game, Move> = {
  kind: sixHours,
  Status,
  Step,
  Sheet,
  fieldsOf,
  isOver: ({ phase }) => phase === "ended",
};

const Stage = ({ desk }: { desk: StoryDesk<Game, Move> }) => (
  <Playing screen={screen} desk={desk} />
);

export const Play = () => <PlayPage kind={screen.kind} Stage={Stage} Setup={Setup} />;
