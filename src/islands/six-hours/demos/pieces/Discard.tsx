import type { Face } from "../../../../rules/dice.ts";
import { Die } from "../../../common/kit/Die.tsx";
import "./Discard.css";

/** A face that was thrown away, small and struck through. Without one, it keeps the space. */
export const Discard = ({ face, rival }: { face?: Face; rival?: boolean }) => (
  <span class="discard">{face && <Die face={face} rival={rival} rolled={face} />}</span>
);
