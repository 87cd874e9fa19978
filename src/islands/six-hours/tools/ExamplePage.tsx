import type { Example } from "#content-types.ts";
import { ExamplePlayer } from "#islands/tools/example/ExamplePlayer.tsx";
import type { Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { SoloStage } from "../play/SoloStage.tsx";

export const ExamplePage = ({ example }: { example: Example<Game, Move> }) => (
  <ExamplePlayer definition={sixHours} example={example} Stage={SoloStage} />
);
