// What an hour can be played without. It is fetched when any of it is first shown.
export { BlankLine, FillBlank } from "./FillBlank.tsx";
export { BringIn, OpenQuestion, SettleThread } from "./Loose.tsx";
export { LoverActs } from "./LoverActs.tsx";
export { MeetLover } from "./MeetLover.tsx";
export { Oracle } from "./Oracle.tsx";
export { GuestCard, LoverCard } from "./People.tsx";
export { Prompts } from "./Prompts.tsx";
