import type { ComponentChildren } from "preact";
import type { GameId, World } from "#games.ts";
import type { Rule } from "#rules/move.ts";
import { ruleUrl, url } from "#site.ts";
import { characterFragment } from "#state/character-link.ts";
import styles from "./PlayCallout.module.css";

interface Props {
  gameId: GameId;
  world: World;
  emblem: ComponentChildren;
  title: string;
  /** The character on the practice table, if the reader has made one. */
  guest: { name: string; character: unknown } | null;
  withGuest: string;
  alone: string;
  /** Where in the book a character is made. */
  builder: Rule;
}

/** The "Play" box at the end of a book. Its size is fixed, so a stored character shifts nothing. */
export function PlayCallout({
  gameId,
  world,
  emblem,
  title,
  guest,
  withGuest,
  alone,
  builder,
}: Props) {
  const fragment = guest ? characterFragment(gameId, guest.character) : "";
  return (
    <div class={`${styles.root} needs-script`} data-world={world} data-theme="dark" data-unindexed>
      {emblem}
      <p class={styles.title}>{title}</p>
      <p class={styles.line}>{guest ? withGuest : alone}</p>
      <a class="button primary" href={url(`${gameId}/play/`) + fragment}>
        <span>{guest ? `Play with ${guest.name}` : "Play now"}</span>
      </a>
      <a class="button plain" href={ruleUrl(gameId, builder)}>
        {guest ? "Change something first" : "Make your own first"}
      </a>
    </div>
  );
}
