import type { ComponentChildren } from "preact";
import { OnDemand } from "../../../common/OnDemand.tsx";

const load = () => import("./rare.ts");

/** Draws one of the rarer parts of the stage, once they have been fetched. */
export const later = (draw: (rare: Awaited<ReturnType<typeof load>>) => ComponentChildren) => (
  <OnDemand load={load}>{draw}</OnDemand>
);
