import { useState } from "preact/hooks";
import { useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import { navigatorOf, navigatorSeat, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import { play } from "#rules/midnight-and-sea/play.ts";
import { after, NEW_GAME, quietTurn } from "./parts/demo-games.ts";
import { WorldDemo } from "./parts/WorldDemo.tsx";
import styles from "./Handover.module.css";

const handoverNote = (game: Game) =>
  `${voyagerOf(game).name} sits on ${navigatorOf(game).name}’s right, and is the next Voyager. ${navigatorOf(game).name} becomes the Navigator.`;
const FIRST_HANDOVER = handoverNote(after(NEW_GAME, ...quietTurn(NEW_GAME)));

export function Handover() {
  const desk = useDemoDesk("midnight-and-sea", play, NEW_GAME);
  const [guess, setGuess] = useState<string | null>(null);
  const { game } = desk;
  const { name } = voyagerOf(game);
  const roles = { [game.voyager]: "Voyager", [navigatorSeat(game)]: "Navigator" };
  const degrees = (-360 / game.players.length) * (game.turn - 1);
  return (
    <WorldDemo
      desk={desk}
      question="When the Voyager’s situation is over, whose turn is it?"
      outcome={
        guess
          ? {
              headline: guess === name ? `Yes: ${name}.` : `Not ${guess}, but ${name}.`,
              note: handoverNote(game),
              tone: guess === name ? "good" : "mixed",
            }
          : {
              headline: "Wren’s turn is ending.",
              note: "Osei, on her left, has been her Navigator.",
            }
      }
      staticNote={guess ? "" : FIRST_HANDOVER}
      hint="Tap the next Voyager."
    >
      <div class={styles.root} role="group" aria-label="The seats, clockwise">
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          <circle r="48" />
          <g transform={`rotate(${degrees})`}>
            <path class={styles.voyager} d="M0 42L7 0H-7z" />
            <path class={styles.navigator} d="M-38 0L0 6V-6z" />
            <path class={styles.arrow} d="M14 33A36 36 0 0 0 35 9m-7 5l7-5 3 8" />
          </g>
          <circle r="7" />
        </svg>
        {game.players.map((player, seat) => (
          <button
            type="button"
            data-role={roles[seat]}
            onClick={() => {
              setGuess(player.name);
              desk.actAll(quietTurn(game));
            }}
          >
            <b>{player.name}</b> <small>{roles[seat]}</small>
          </button>
        ))}
      </div>
    </WorldDemo>
  );
}
