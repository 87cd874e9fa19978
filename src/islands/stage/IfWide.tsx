import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { IsEmbedded } from "./contexts.ts";

interface Props {
  /** In rem, as in the styles that hide the children. */
  minWidth: number;
  children: ComponentChildren;
}

function IfMatching({ minWidth, children }: Props) {
  const [screen] = useState(() => matchMedia(`(width >= ${minWidth}rem)`));
  const [matches, setMatches] = useState(screen.matches);
  useLayoutEffect(() => {
    screen.onchange = () => setMatches(screen.matches);
    return () => (screen.onchange = null);
  }, []);
  return <>{matches && children}</>;
}

/** Leaves out what a narrow screen hides, which would otherwise be redrawn on every move. */
export const IfWide = (props: Props) =>
  useContext(IsEmbedded) ? <>{props.children}</> : <IfMatching {...props} />;
