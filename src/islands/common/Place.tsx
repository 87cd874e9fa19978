import type { ComponentChildren } from "preact";
import type { Face } from "../../rules/dice.ts";
import { Die } from "./Die.tsx";

interface DieButtonProps {
  face: Face;
  label: string;
  picked?: boolean;
  onClick(): void;
}

export const DieButton = ({ face, label, picked, onClick }: DieButtonProps) => (
  <button
    type="button"
    class="die-button"
    aria-label={`${label} ${face}`}
    aria-pressed={picked}
    onClick={onClick}
  >
    <Die face={face} />
  </button>
);

interface PlaceProps {
  face?: Face;
  verdict?: string;
  children: ComponentChildren;
  onClick(): void;
}

/** Somewhere to lay a die: tap the die, then tap the place. */
export const Place = ({ face, verdict, children, onClick }: PlaceProps) => (
  <button type="button" class="place" data-verdict={verdict} onClick={onClick}>
    {face ? <Die face={face} /> : <span class="die vacant" />}
    <span>
      {children}
      <span class="sr-only">{face ? `, holds a ${face}` : ", no die"}</span>
    </span>
  </button>
);
