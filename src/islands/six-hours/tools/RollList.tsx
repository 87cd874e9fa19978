import { useState } from "preact/hooks";
import { Die } from "#islands/kit/dice/Die.tsx";
import type { Binding } from "#islands/kit/fields/binding.ts";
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
  /** Lets the reader take an entry, by tapping it or by rolling. */
  choice?: Binding<string>;
}

/** Entries longer than this need a phone's whole width. */
const MAX_NARROW_LENGTH = 20;

const spoken = ({ text, notes }: RollListRow) =>
  [text, ...notes.map((note) => note.join(": "))].join("; ");

/** One of the game's lists of six, which can be rolled on. */
export function RollList({ title, entries, masks, choice }: Props) {
  const hydrated = useHydrated();
  const [{ face, turn }, setRoll] = useState<{ face?: Face; turn: number }>({ turn: 0 });
  const wide = !masks && entries.some(({ text }) => text.length > MAX_NARROW_LENGTH);
  const rolled = face && entries[face - 1];
  function roll() {
    const next = rollDie();
    setRoll({ face: next, turn: turn + 1 });
    choice?.onChange(entries[next - 1]?.text ?? "");
  }
  return (
    <figure
      class={styles.root}
      data-part="roll-list"
      data-masks={masks || undefined}
      data-wide={wide || undefined}
      data-choice={choice && ""}
    >
      <figcaption class="eyebrow">
        {title}
        {choice && (
          <i class="needs-script screen-only" aria-hidden="true" data-unindexed>
            tap one
          </i>
        )}
      </figcaption>
      <button
        type="button"
        disabled={!hydrated}
        aria-label={`Roll on ${title}`}
        data-repeat
        data-unindexed
        onClick={roll}
      >
        <Icon name="again" />
        <span>Roll</span>
      </button>
      <ol role="list">
        {entries.map(({ text, notes }, at) => {
          const row = FACES[at] as Face;
          const current = choice ? text === choice.value : row === face;
          return (
            <li aria-current={current || undefined}>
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
              {choice && (
                <button
                  type="button"
                  disabled={!hydrated}
                  aria-label={text}
                  aria-pressed={current}
                  data-unindexed
                  onClick={() => choice.onChange(text)}
                />
              )}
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
