import type { Game } from "../../rules/six-hours/game.ts";
import type { Move } from "../../rules/six-hours/play.ts";
import type { Example } from "../../state/example.ts";
import { sixHours } from "../../state/six-hours/playable.ts";
import { ExamplePlayer } from "../common/ExamplePlayer.tsx";
import { Status } from "./play/Status.tsx";
import { Step } from "./play/Step.tsx";

export const ExamplePage = ({ example }: { example: Example<Game, Move> }) => (
  <ExamplePlayer kind={sixHours} example={example} Status={Status} Step={Step} />
);
