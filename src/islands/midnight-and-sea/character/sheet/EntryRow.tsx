import type { ComponentChildren } from "preact";
import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import "./EntryRow.css";

interface Props {
  /** The printed prompt, such as "when (s)he is scared". */
  choice: string;
  entry?: { name: string; dice: number } | null;
  /** What has burned on this line, the latest last. */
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
  /** Small controls that belong to this line. */
  children?: ComponentChildren;
}

/** One line of a character's sheet: its prompt, what is written on it, and its dice. */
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
      <span class="sheet-line-words">
        <small>{choice}</small>{" "}
        <span>
          {burned.map((name, at) => (
            <span
              class="sheet-line-ash"
              data-burning={(burning && at === burned.length - 1) || undefined}
            >
              <Icon name="flame" />
              <s dir="auto">{name}</s>
              <span class="sr-only">, burned; </span>
            </span>
          ))}
          {entry && <span dir="auto">{entry.name}</span>}
          {!entry && !burned.length && <span aria-hidden="true">—</span>}
          {!entry && <span class="sr-only">blank</span>}
        </span>
      </span>{" "}
      <span class="sheet-line-dice" data-spot={spot}>
        {(entry || !!lost) && (
          <DiceCount count={entry?.dice ?? 0} gained={gained} lost={lost} most={6} />
        )}
      </span>
    </>
  );
  return (
    <div class="sheet-line" data-chosen={chosen || undefined}>
      {onClick ? (
        <button
          type="button"
          class="sheet-line-face"
          aria-pressed={chosen}
          data-refused={refused || undefined}
          data-repeat={repeat || undefined}
          onClick={onClick}
        >
          {content}
        </button>
      ) : (
        <div class="sheet-line-face">{content}</div>
      )}
      {children}
    </div>
  );
}
