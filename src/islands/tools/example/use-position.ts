import { useLayoutEffect, useState } from "preact/hooks";
import { isWhole } from "#rules/dice.ts";

/** The index of the position on show. It is stored in the address as `?step=`, counted from 1. */
export function usePosition(steps: number): [number, (step: number) => void] {
  const [at, setAt] = useState(0);
  useLayoutEffect(() => {
    const asked = Number(new URLSearchParams(location.search).get("step"));
    if (isWhole(asked, 1, steps)) setAt(asked - 1);
  }, []);
  function goTo(step: number) {
    history.replaceState(null, "", `?step=${step + 1}`);
    setAt(step);
  }
  return [at, goTo];
}
