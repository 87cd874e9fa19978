import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GenericSchema } from "valibot";
import type { PracticeTable } from "../../state/practice.ts";
import { shareFragment } from "../../state/share-link.ts";
import { url } from "../../site.ts";
import { Select, Text } from "./Fields.tsx";
import { useKept } from "./hooks.ts";
import { Island } from "./Island.tsx";
import { NotSaving } from "./NotSaving.tsx";
import { useShared } from "./use-shared.ts";

interface Props<Table, Character> {
  store: PracticeTable<Table>;
  shape: GenericSchema<Character>;
  characterOn(table: Table): Character;
  tableWith(character: Character): Partial<Table>;
  nameOf(character: Character): string;
  children(character: Character | null): ComponentChildren;
}

/** A printable sheet with its controls: what to fill it with, and the link that shares it. */
export function PrintDesk<Table, Character>({
  store,
  shape,
  characterOn,
  tableWith,
  nameOf,
  children,
}: Props<Table, Character>) {
  const { value, trouble } = useKept(store);
  const shared = useShared(store.book, shape);
  const [blank, setBlank] = useState(false);
  const [asking, setAsking] = useState(false);
  const [said, setSaid] = useState("");
  const [cut, setCut] = useState(false);
  const mine = characterOn(value.table);
  const built = JSON.stringify(mine) !== JSON.stringify(characterOn(store.initial.table));
  const offered = shared ? (shared.ok ? shared.character : null) : built ? mine : null;
  const character = blank ? null : offered;
  const fragment = character ? shareFragment(store.book, character) : "";
  const link = fragment && location.origin + location.pathname + fragment;
  useEffect(() => setCut(!!document.querySelector("[data-cut]")), [fragment]);

  function keep(sent: Character) {
    store.change(tableWith(sent));
    setAsking(false);
    setSaid(`${nameOf(sent)} is now on your practice table.`);
  }
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setSaid("The link is copied.");
    } catch {
      setSaid("This browser would not copy it. Select the link and copy it yourself.");
    }
  }

  return (
    <>
      <Island title="Print or share" restored>
        {shared?.ok === false && (
          <p class="refusal" role="alert">
            {shared.reason}
          </p>
        )}
        <div class="row">
          <Select
            label="Fill the sheet with"
            value={!character}
            onChange={setBlank}
            options={[
              ...(offered
                ? [
                    [
                      false,
                      `${nameOf(offered)}, from ${shared ? "the link" : "your practice table"}`,
                    ] as const,
                  ]
                : []),
              [true, "Nothing (blank)"],
            ]}
          />
          <button type="button" class="primary" onClick={() => print()}>
            Print
          </button>
        </div>
        {cut && (
          <p class="notice">
            Some text is too long for its box even at the smallest size, and will be cut off on
            paper.
          </p>
        )}
        {character && (
          <div class="row">
            <Text
              label="A link that holds this character"
              value={link}
              onChange={() => setSaid("Edit the character, and the link follows.")}
            />
            <button type="button" onClick={copy}>
              Copy link
            </button>
          </div>
        )}
        {shared?.ok && (
          <div class="row">
            <a
              class="button"
              href={url(`${store.book}/play/`) + shareFragment(store.book, shared.character)}
            >
              Play with {nameOf(shared.character)}
            </a>
            <button
              type="button"
              onClick={() => (built ? setAsking(true) : keep(shared.character))}
            >
              Keep on my practice table
            </button>
          </div>
        )}
        {asking && shared?.ok && (
          <div class="notice row" role="alert">
            <p>Your practice table already holds {nameOf(mine)}.</p>
            <button type="button" onClick={() => keep(shared.character)}>
              Replace {nameOf(mine)}
            </button>
            <button type="button" onClick={() => setAsking(false)}>
              Leave it as it is
            </button>
          </div>
        )}
        <p role="status">{said}</p>
        <NotSaving store={store} trouble={trouble} />
      </Island>
      <div class="papers" role="region" aria-label="The sheet" tabIndex={0} data-unindexed>
        {children(character)}
      </div>
    </>
  );
}
