import type { Game } from "../../rules/midnight-and-sea/game.ts";
import type { Move } from "../../rules/midnight-and-sea/play.ts";
import type { Example } from "../../state/example.ts";
import { midnightAndSea } from "../../state/midnight-and-sea/playable.ts";
import { ExamplePlayer } from "../common/ExamplePlayer.tsx";
import { Status } from "./play/Status.tsx";
import { Step } from "./play/Step.tsx";

export const ExamplePage = ({ example }: { example: Example<Game, Move> }) => (
  <ExamplePlayer kind={midnightAndSea} example={example} Status={Status} Step={Step} />
);
