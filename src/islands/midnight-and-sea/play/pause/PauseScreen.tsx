import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FocusGroup } from "#islands/kit/FocusGroup.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { sceneMoves } from "#state/midnight-and-sea/pause.ts";
import { strikeMove } from "#state/midnight-and-sea/struck.ts";
import type { DeskProps } from "../board/step-context.ts";
import { StruckItems } from "../setup/TableOptions.tsx";
import styles from "./PauseScreen.module.css";

export const PauseButton = ({ onClick }: { onClick(): void }) => (
  <button type="button" class={styles.pause} data-part="pinned" onClick={onClick}>
    <span>Pause</span>
  </button>
);

/** Covers the stage and whatever is open on it, which all stays as it was. It is the same on every device. */
export function PauseScreen({ desk, onResume }: DeskProps & { onResume(): void }) {
  const { game } = desk;
  const dialog = useRef<HTMLDialogElement>(null);
  const [striking, setStriking] = useState(false);
  const [inScene] = useState(game.situation.items);
  const { act, refusal } = useMoves(desk);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close();
  }, []);
  // The heading takes the focus, so that a key which was meant for the game chooses nothing.
  useLayoutEffect(() => dialog.current?.querySelector("h2")?.focus(), [striking]);

  const { reframe, fade } = sceneMoves(game);
  const make = (move: Move) => act(move).ok && onResume();
  const struck = game.struck ?? [];
  const strike = (item: string, on: boolean) => act(strikeMove(game, item, on));
  const choice = (label: string, note: string, onClick: () => void) => (
    <button type="button" key={label} onClick={onClick}>
      <b>{label}</b> <small>{note}</small>
    </button>
  );
  return (
    <dialog
      class={styles.root}
      ref={dialog}
      aria-label="Let’s pause"
      // Escape or Back on one device must not end everyone's pause.
      onCancel={(event) => event.preventDefault()}
      onClose={() => dialog.current?.showModal()}
    >
      <div class={styles.body}>
        {striking ? (
          <FocusGroup label="Strike something">
            <h2 tabIndex={-1}>Strike something</h2>
            {inScene.length > 0 && (
              <TokenGroup legend="In this scene">
                {inScene.map((item) => (
                  <Token
                    spent={struck.includes(item)}
                    onClick={() => strike(item, !struck.includes(item))}
                  >
                    {item}
                  </Token>
                ))}
              </TokenGroup>
            )}
            <StruckItems struck={struck} onSet={strike} />
          </FocusGroup>
        ) : (
          <div class={styles.calm}>
            <h2 tabIndex={-1}>Let’s pause</h2>
            <p>Someone would like to change something. Nobody has to say who, or why.</p>
            <div class={styles.choices}>
              {reframe &&
                choice("Set this scene again", "The Navigator begins it afresh.", () =>
                  make(reframe),
                )}
              {fade && choice("Fade to black", "The rest of it goes untold.", () => make(fade))}
              {choice("Strike something", "It leaves the lists, and this game.", () =>
                setStriking(true),
              )}
            </div>
            <small>It costs no dice, and leaves no trace.</small>
          </div>
        )}
      </div>
      <div class={styles.footer}>
        {refusal}
        <button
          type="button"
          class="primary"
          onClick={striking ? () => setStriking(false) : onResume}
        >
          {striking ? "Done" : "We are ready"}
        </button>
      </div>
    </dialog>
  );
}
