export { expectStageAccessible as expectFitForAll, setTextSize } from "./accessibility.ts";
