import { useLayoutEffect } from "preact/hooks";

/** Marks `<html>` for styles outside the island, where `:has()` would be checked on every move. */
export function useRootAttribute(name: `data-${string}`, wanted = true): void {
  useLayoutEffect(() => {
    if (!wanted) return;
    document.documentElement.toggleAttribute(name, true);
    return () => document.documentElement.removeAttribute(name);
  }, [name, wanted]);
}
