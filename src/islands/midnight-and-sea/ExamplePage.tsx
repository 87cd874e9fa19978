import type { Game } from "../../rules/midnight-and-sea/game.ts";
import type { Move } from "../../rules/midnight-and-sea/play.ts";
import type { Example } from "../../state/example.ts";
import { midnightAndSea } from "../../state/midnight-and-sea/playable.ts";
import { ExamplePlayer } from "../common/example/ExamplePlayer.tsx";
import { TableStage } from "./play/TableStage.tsx";

export const ExamplePage = ({ example }: { example: Example<Game, Move> }) => (
  <ExamplePlayer kind={midnightAndSea} example={example} Stage={TableStage} />
);
