import { useState } from "preact/hooks";
import { Die } from "#islands/kit/dice/Die.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import { FACES, type Face } from "#rules/dice.ts";
import { rollDie } from "#state/random.ts";
import { Mask } from "../character/Mask.tsx";
import styles from "./RollList.module.css";

export interface RollListRow {
  text: string;
  /** What else the row says, each part under its heading. */
  notes: [head: string, text: string][];
}

interface Props {
  title: string;
  entries: RollListRow[];
  /** The entries are masks, and are drawn. */
  masks?: boolean;
}

/** Entries longer than this need a phone's whole width. */
const MAX_NARROW_LENGTH = 20;

const spoken = ({ text, notes }: RollListRow) =>
  [text, ...notes.map((note) => note.join(": "))].join("; ");

/** One of the game's lists of six, which can be rolled on. */
export function RollList({ title, entries, masks }: Props) {
  const hydrated = useHydrated();
  const [{ face, turn }, setRoll] = useState<{ face?: Face; turn: number }>({ turn: 0 });
  const wide = !masks && entries.some(({ text }) => text.length > MAX_NARROW_LENGTH);
  const rolled = face && entries[face - 1];
  return (
    <figure
      class={styles.root}
      data-part="roll-list"
      data-masks={masks || undefined}
      data-wide={wide || undefined}
    >
      <figcaption class="eyebrow">{title}</figcaption>
      <button
        type="button"
        disabled={!hydrated}
        aria-label={`Roll on ${title}`}
        data-repeat
        data-unindexed
        onClick={() => setRoll({ face: rollDie(), turn: turn + 1 })}
      >
        <Icon name="again" />
        <span>Roll</span>
      </button>
      <ol role="list">
        {entries.map(({ text, notes }, at) => {
          const row = FACES[at] as Face;
          return (
            <li aria-current={row === face || undefined}>
              {masks && <Mask name={text} />}
              <span role="img" aria-label={`${row}`}>
                <Die face={row} rolled={row === face && turn} />
              </span>
              <div>
                <p>{text}</p>
                {notes.map(([head, note]) => (
                  <p>
                    <small>{`${head}:`}</small> {note}
                  </p>
                ))}
              </div>
            </li>
          );
        })}
      </ol>
      <p class="sr-only" role="status">
        {rolled && <span key={turn}>{`${title}: rolled ${face}, ${spoken(rolled)}`}</span>}
      </p>
    </figure>
  );
}
