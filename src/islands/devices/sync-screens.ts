export { JoinTable } from "./join/JoinTable.tsx";
export { ChooseRelay } from "./invite/ChooseRelay.tsx";
export { RejoinTable } from "./join/RejoinTable.tsx";
