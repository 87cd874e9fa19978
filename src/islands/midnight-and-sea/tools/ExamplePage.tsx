import type { Example } from "#content-types.ts";
import { ExamplePlayer } from "#islands/tools/example/ExamplePlayer.tsx";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { TableStage } from "../play/TableStage.tsx";

export const ExamplePage = ({ example }: { example: Example<Game, Move> }) => (
  <ExamplePlayer definition={midnightAndSea} example={example} Stage={TableStage} />
);
