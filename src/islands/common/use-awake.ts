import { useEffect, useState } from "preact/hooks";

/** False on the server and during hydration, so that controls stay disabled until they work. */
export function useAwake(): boolean {
  const [awake, setAwake] = useState(false);
  useEffect(() => setAwake(true), []);
  return awake;
}
