export { Arrival } from "./Arrival.tsx";
export { Founding } from "./Founding.tsx";
export { Rejoining } from "./Rejoining.tsx";
