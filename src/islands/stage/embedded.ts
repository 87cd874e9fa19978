import { createContext } from "preact";

/** True where the stage is a picture inside another page, as in a worked example. */
export const IsEmbedded = createContext(false);
