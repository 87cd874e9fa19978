import { useLayoutEffect, useState } from "preact/hooks";
import type { GenericSchema } from "valibot";
import type { GameId } from "#games.ts";
import { readCharacterLink, type LinkedCharacter } from "#state/character-link.ts";

/** The character in this page's address, if it has a fragment at all. */
export function useLinkedCharacter<T>(
  game: GameId,
  shape: GenericSchema<T>,
): LinkedCharacter<T> | null {
  const [shared, setShared] = useState<LinkedCharacter<T> | null>(null);
  useLayoutEffect(() => {
    function look() {
      const fragment = location.hash.slice(1);
      if (!document.getElementById(fragment))
        setShared(fragment ? readCharacterLink(fragment, game, shape) : null);
    }
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  return shared;
}
