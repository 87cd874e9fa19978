import type { ComponentChildren } from "preact";
import type { GameId } from "#games.ts";
import { usePreference } from "#islands/kit/hooks.ts";
import { MenuItem, MenuLink, MenuList } from "#islands/kit/MenuList.tsx";
import { ThemeToken, Token, TokenGroup } from "#islands/kit/Token.tsx";
import { url } from "#site.ts";
import { $hideOdds, $realDice } from "#state/preferences.ts";

interface Props {
  gameId: GameId;
  open(view: "story" | "corrections" | "unused" | null): void;
  /** How many typed texts are in neither the game nor the story. */
  unusedWords: number;
  children: ComponentChildren;
}

export function Menu({ gameId, open, unusedWords, children }: Props) {
  const [real, oddsHidden] = [usePreference($realDice), usePreference($hideOdds)];
  function toggleFullScreen() {
    open(null);
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }
  return (
    <>
      <MenuList>
        <MenuItem icon="book" onClick={() => open("story")}>
          Read the story
        </MenuItem>
        {unusedWords > 0 && (
          <MenuItem
            icon="undo"
            onClick={() => open("unused")}
          >{`Your unused words (${unusedWords})`}</MenuItem>
        )}
        <MenuList onClick={() => open(null)}>{children}</MenuList>
        <MenuItem icon="pencil" onClick={() => open("corrections")}>
          Correct by hand
        </MenuItem>
        <MenuItem icon="search" data-open-search onClick={() => open(null)}>
          Find a rule
        </MenuItem>
        {document.fullscreenEnabled && (
          <MenuItem icon="expand" onClick={toggleFullScreen}>
            {document.fullscreenElement ? "Leave full screen" : "Full screen"}
          </MenuItem>
        )}
        <MenuLink icon="next" href={url(`${gameId}/reference/`)} target="_blank">
          The rules on one page
        </MenuLink>
        <MenuLink icon="shelf" href={url("games/")}>
          Leave, to your saved games
        </MenuLink>
      </MenuList>
      <TokenGroup legend="On this device">
        <Token pressed={real} onClick={() => $realDice.set(!real)}>
          Real dice
        </Token>
        <Token pressed={!oddsHidden} onClick={() => $hideOdds.set(!oddsHidden)}>
          Show the odds
        </Token>
        <ThemeToken />
      </TokenGroup>
    </>
  );
}
