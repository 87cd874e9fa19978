import type { ComponentChildren } from "preact";
import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import styles from "./EntryRow.module.css";

interface Props {
  /** The printed prompt, such as "when (s)he is scared". */
  choice: string;
  entry?: { name: string; dice: number } | null;
  /** The entries that have burned in this slot, the latest last. */
  burned?: readonly string[];
  /** The latest of them is burning now. */
  burning?: boolean;
  gained?: number;
  lost?: number;
  chosen?: boolean;
  refused?: boolean;
  repeat?: boolean;
  spot?: string;
  onClick?(): void;
  /** Small controls that belong to this slot. */
  children?: ComponentChildren;
}

/** One slot of a character's sheet: its choice, its entry and its dice. */
export function EntryRow({
  choice,
  entry,
  burned = [],
  burning,
  gained,
  lost,
  chosen,
  refused,
  repeat,
  spot,
  onClick,
  children,
}: Props) {
  const content = (
    <>
      <span class={styles.text}>
        <small>{choice}</small>{" "}
        <span>
          {burned.map((name, at) => (
            <span
              class={styles.burned}
              data-part="burned-entry"
              data-burning={(burning && at === burned.length - 1) || undefined}
            >
              <Icon name="flame" />
              <s dir="auto">{name}</s>
              <span class="sr-only">, burned; </span>
            </span>
          ))}
          {entry?.name && <span dir="auto">{entry.name}</span>}
          {!entry && !burned.length && <span aria-hidden="true">—</span>}
          {!entry && <span class="sr-only">blank</span>}
        </span>
      </span>{" "}
      <span class={styles.dice} data-part="entry-row-dice" data-spot={spot}>
        {(entry || !!lost) && (
          <DiceCount count={entry?.dice ?? 0} gained={gained} lost={lost} most={6} />
        )}
      </span>
    </>
  );
  return (
    <div class={styles.root} data-part="entry-row" data-chosen={chosen || undefined}>
      {onClick ? (
        <button
          type="button"
          class={styles.face}
          data-part="entry-row-face"
          aria-pressed={chosen}
          data-refused={refused || undefined}
          data-repeat={repeat || undefined}
          onClick={onClick}
        >
          {content}
        </button>
      ) : (
        <div class={styles.face} data-part="entry-row-face">
          {content}
        </div>
      )}
      {children}
    </div>
  );
}
