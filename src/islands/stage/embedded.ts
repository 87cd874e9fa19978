import { createContext } from "preact";

/** True for a stage that is shown inside another page, as in a worked example. */
export const IsEmbedded = createContext(false);
