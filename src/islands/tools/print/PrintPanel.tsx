import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePersisted } from "#islands/kit/hooks.ts";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { ShareLink } from "#islands/kit/share/ShareLink.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import type { Rule } from "#rules/move.ts";
import { ruleUrl, url } from "#site.ts";
import { characterFragment, type LinkedCharacter } from "#state/character-link.ts";
import type { PracticeTable } from "#state/practice/practice-table.ts";
import { ToolFrame } from "../ToolFrame.tsx";
import { CopyToPractice } from "./CopyToPractice.tsx";
import paperStyles from "./Paper.module.css";
import styles from "./PrintPanel.module.css";

interface Props<Table, Character> {
  store: PracticeTable<Table>;
  /** The character in this page's address, if there is one. */
  shared: LinkedCharacter<Character> | null;
  /** The character on the practice table, unless it is blank. */
  characterOn(table: Table): Character | null;
  tableWith(character: Character): Partial<Table>;
  nameOf(character: Character): string;
  /** The character as it would begin a new game. */
  starting?(character: Character): Character;
  /** Where in the book a character is made. */
  builder: Rule;
  /** What a game adds above the controls, and below them. */
  above?(character: Character | null): ComponentChildren;
  more?(character: Character | null): ComponentChildren;
  children(character: Character | null): ComponentChildren;
}

/** A printable sheet with its controls: what to fill it with, and the link that shares it. */
export function PrintPanel<Table, Character>({
  store,
  shared,
  characterOn,
  tableWith,
  nameOf,
  starting = (character) => character,
  builder,
  above,
  more,
  children,
}: Props<Table, Character>) {
  const { gameId } = store;
  const { value, storageFailure } = usePersisted(store);
  const [blank, setBlank] = useState(false);
  const [isTextCut, setTextCut] = useState(false);
  const practiceCharacter = characterOn(value.table);
  const character = shared ? (shared.ok ? shared.character : null) : practiceCharacter;
  const name = character ? nameOf(character) : "";
  const fragment = character ? characterFragment(gameId, character) : "";
  useEffect(() => setTextCut(!!document.querySelector("[data-cut]")), [fragment, blank]);

  return (
    <>
      <ToolFrame title="Print or share" restored>
        <div class={styles.root}>
          <div class="stack">
            {shared?.ok === false && (
              <p class="refusal" role="alert">
                {shared.reason}
              </p>
            )}
            {above?.(character)}
            {character && (
              <TokenGroup legend="Fill the sheet with">
                <Token pressed={!blank} onClick={() => setBlank(false)}>
                  {`${name}, from ${shared ? "the link" : "your practice table"}`}
                </Token>
                <Token pressed={blank} onClick={() => setBlank(true)}>
                  Nothing
                </Token>
              </TokenGroup>
            )}
            <button type="button" class="primary" onClick={() => print()}>
              {character && !blank ? "Print" : "Print a blank sheet"}
            </button>
            {isTextCut && (
              <p class="notice">
                Some text is too long for its box even at the smallest size, and will be cut off on
                paper.
              </p>
            )}
            {character ? (
              <a
                class="button"
                href={url(`${gameId}/play/`) + characterFragment(gameId, starting(character))}
              >
                {`Play with ${name}`}
              </a>
            ) : (
              <a class="button" href={ruleUrl(gameId, builder)}>
                Make a character to fill it
              </a>
            )}
            {more?.(character)}
            {shared?.ok && (
              <CopyToPractice
                key={fragment}
                name={name}
                currentName={practiceCharacter && nameOf(practiceCharacter)}
                onCopy={() => store.change(tableWith(shared.character))}
              />
            )}
            <NotSaving store={store} storageFailure={storageFailure} />
          </div>
          {character && (
            <ShareLink link={location.origin + location.pathname + fragment} name={name} />
          )}
        </div>
      </ToolFrame>
      <div
        class={paperStyles.papers}
        data-part="papers"
        role="region"
        aria-label="The sheet"
        data-unindexed
      >
        {children(blank ? null : character)}
      </div>
    </>
  );
}
