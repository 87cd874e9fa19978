import type { ComponentChildren } from "preact";
import { companyOf, roleOf, type Member } from "../../../rules/six-hours/company.ts";
import type { OnDesk } from "../desk.ts";
import { Mask } from "../Mask.tsx";
import { useOpen, type Panel } from "./panel.ts";
import "./Masks.css";

interface MaskProps {
  mask?: string;
  name: string;
  /** A word under the name. */
  part?: string;
  veiled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export const MaskButton = ({ mask, name, part, veiled, pressed, onClick }: MaskProps) => (
  <button type="button" class="masks-one" aria-pressed={pressed} onClick={onClick}>
    <Mask name={mask || name} veiled={veiled} />
    <span dir="auto">{name}</span> {part && <small>{part}</small>}
  </button>
);

export const Masks = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <div class="masks-row" role="group" aria-label={label}>
    {children}
  </div>
);

function panelOf({ isLover, guest }: Member): Panel {
  if (guest !== undefined) return { name: "guest", at: guest };
  return { name: isLover ? "lover" : "rival" };
}

/** Everyone at the ball. A tap opens what can be done with them. */
export function Cast({ desk: { game } }: OnDesk) {
  const open = useOpen();
  const partOf = (one: Member) =>
    one.isLover ? `${one.isRival ? "Rival, " : ""}Lover · ${game.number}` : roleOf(one);
  const company = companyOf(game);
  const masks = (wanted: (one: Member) => boolean) =>
    company
      .filter(wanted)
      .map((one) => (
        <MaskButton
          mask={one.mask}
          name={one.name}
          part={partOf(one)}
          onClick={() => open(panelOf(one))}
        />
      ));
  // The principals come first, because on a phone a long cast runs off the edge.
  return (
    <Masks label="The cast">
      <MaskButton mask={game.hero.mask} name="You" onClick={() => open({ name: "sheet" })} />
      {!game.lover && (
        <MaskButton name="the Lover?" veiled onClick={() => open({ name: "meet" })} />
      )}
      {masks(({ guest }) => guest === undefined)}
      {!game.rival && (
        <MaskButton name="the Rival?" veiled onClick={() => open({ name: "suspect" })} />
      )}
      {masks(({ guest }) => guest !== undefined)}
    </Masks>
  );
}
