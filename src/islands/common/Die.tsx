export { Dice, Die } from "./kit/Die.tsx";
