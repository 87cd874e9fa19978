import type { Game } from "../../rules/six-hours/game.ts";
import type { Move } from "../../rules/six-hours/play.ts";
import type { Example } from "../../state/example.ts";
import { sixHours } from "../../state/six-hours/playable.ts";
import { ExamplePlayer } from "../common/example/ExamplePlayer.tsx";
import { Ball } from "./play/Ball.tsx";

export const ExamplePage = ({ example }: { example: Example<Game, Move> }) => (
  <ExamplePlayer kind={sixHours} example={example} Stage={Ball} />
);
