// The drawers that an hour can be played without. They are fetched when the first is opened.
export { BringIn, OpenQuestion, SettleThread } from "./Loose.tsx";
export { LoverActs } from "./LoverActs.tsx";
export { MeetLover } from "./MeetLover.tsx";
export { Oracle } from "./Oracle.tsx";
export { GuestCard, LoverCard } from "./People.tsx";
export { Prompts } from "./Prompts.tsx";
