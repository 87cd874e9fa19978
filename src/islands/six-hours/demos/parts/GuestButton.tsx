import { capitalize } from "#rules/words.ts";
import { Mask } from "../../character/Mask.tsx";
import styles from "./GuestButton.module.css";

interface Props {
  guest: { name: string; mask: string };
  note?: string;
  picked?: boolean;
  /** The mask is lifted, and shows the Rival. */
  unmasked?: boolean;
  onClick(): void;
}

/** Someone at the ball, to be tapped. */
export const GuestButton = ({ guest, note, picked, unmasked, onClick }: Props) => (
  <button
    type="button"
    class={styles.root}
    aria-pressed={picked}
    data-unmasked={unmasked || undefined}
    onClick={onClick}
  >
    <svg class={styles.face} viewBox="0 0 120 90" aria-hidden="true">
      <path d="M60 16c20 0 27 14 26 32s-14 40-26 40-25-22-26-40 6-32 26-32" />
      <path d="M40 45q9-1 15 7q-11 2-15-7M80 45q-9-1-15 7q11 2 15-7M46 66q16 8 30-4q-12 20-30 4" />
    </svg>
    <Mask name={guest.mask} />
    <b>{capitalize(guest.name)}</b> {note && <small>{note}</small>}
  </button>
);
