import { useLayoutEffect, useState } from "preact/hooks";
import type { GenericSchema } from "valibot";
import { readShared, type Shared } from "../../state/share-link.ts";
import type { GameId } from "../../games.ts";

/** The character in this page's address, if it has a fragment at all. */
export function useShared<T>(game: GameId, shape: GenericSchema<T>): Shared<T> | null {
  const [shared, setShared] = useState<Shared<T> | null>(null);
  useLayoutEffect(() => {
    function look() {
      const fragment = location.hash.slice(1);
      if (!document.getElementById(fragment))
        setShared(fragment ? readShared(fragment, game, shape) : null);
    }
    look();
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  return shared;
}
