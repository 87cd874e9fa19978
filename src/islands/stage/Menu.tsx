import type { ComponentChildren } from "preact";
import type { GameId } from "#games.ts";
import { usePreference } from "#islands/kit/hooks.ts";
import { Icon, type IconName } from "#islands/kit/Icon.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { url } from "#site.ts";
import { $hideOdds, $realDice } from "#state/preferences.ts";
import tokenStyles from "#islands/kit/Token.module.css";
import styles from "./Menu.module.css";

interface ItemProps {
  icon: IconName;
  onClick(): void;
  children: string;
}

/** A line of the stage's menu. Choosing it closes the menu. */
export const MenuItem = ({ icon, onClick, children }: ItemProps) => (
  <button type="button" class={styles.item} onClick={onClick}>
    <Icon name={icon} />
    <span>{children}</span>
  </button>
);

interface Props {
  book: GameId;
  open(view: "story" | "corrections" | null): void;
  children: ComponentChildren;
}

export function Menu({ book, open, children }: Props) {
  const [real, oddsHidden] = [usePreference($realDice), usePreference($hideOdds)];
  return (
    <>
      <div class={styles.root}>
        <MenuItem icon="book" onClick={() => open("story")}>
          Read the story
        </MenuItem>
        <div class={styles.root} onClick={() => open(null)}>
          {children}
        </div>
        <MenuItem icon="pencil" onClick={() => open("corrections")}>
          Correct by hand
        </MenuItem>
        <button type="button" class={styles.item} data-open-search>
          <Icon name="search" /> Find a rule
        </button>
        <a class={`${styles.item} button`} href={url(`${book}/reference/`)} target="_blank">
          <Icon name="next" /> The rules on one page
        </a>
        <a class={`${styles.item} button`} href={url("games/")}>
          <Icon name="shelf" /> Leave, to your saved games
        </a>
      </div>
      <TokenGroup legend="On this device">
        <Token pressed={real} onClick={() => $realDice.set(!real)}>
          Real dice
        </Token>
        <Token pressed={!oddsHidden} onClick={() => $hideOdds.set(!oddsHidden)}>
          Show the odds
        </Token>
        <button type="button" class={tokenStyles.token} data-part="token" data-toggle-theme>
          <Icon name="tick" />
          Dark theme
        </button>
      </TokenGroup>
    </>
  );
}
