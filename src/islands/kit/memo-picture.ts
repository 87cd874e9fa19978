import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

/**
 * A picture that is drawn again only when its props change. They must be plain values, and `draw`
 * may use no hooks. (The `memo` of `preact/compat` would change how every field's events behave.)
 */
export const memoPicture =
  <Props extends object>(draw: (props: Props) => ComponentChildren) =>
  (props: Props) =>
    useMemo(() => draw(props), [JSON.stringify(props)]);
