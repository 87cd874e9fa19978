// What lies behind a stage's menu. It is fetched when the menu opens.
export { Story } from "../story/Story.tsx";
export { Corrections } from "./Corrections.tsx";
