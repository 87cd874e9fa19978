import type { ComponentChildren } from "preact";
import { GAMES, type GameId } from "#games.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { playUrl } from "#site.ts";
import type { SaveMetadata } from "#state/shelf/shelf.ts";
import { formatTime } from "./format-time.ts";
import styles from "./GameCard.module.css";

export const titleOf = (label: SaveMetadata): string =>
  label.kind ? label.title.trim() || "Untitled game" : "A game that cannot be opened";

interface Props {
  label: Extract<SaveMetadata, { kind: GameId }>;
  /** A control at the card's edge. */
  children?: ComponentChildren;
}

/** A saved game as a small book. All of its face is the link that opens it. */
export function GameCard({ label, children }: Props) {
  const { id, kind, part, over, updated } = label;
  return (
    <li class={styles.root} aria-label={titleOf(label)} data-world={GAMES[kind].world}>
      <a href={playUrl(kind, id)}>
        <span class="eyebrow">{over ? "Finished" : `Continue · ${part}`}</span>
        <b dir="auto">{titleOf(label)}</b>
        <small>{`${GAMES[kind].shortName} · ${formatTime(updated)}`}</small>
      </a>
      {children ?? <Icon name="next" />}
    </li>
  );
}
