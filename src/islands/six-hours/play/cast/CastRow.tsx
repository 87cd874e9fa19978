import type { ComponentChildren } from "preact";
import { castMembers, roleOf, type CastMember } from "#rules/six-hours/cast-members.ts";
import { Mask } from "../../character/Mask.tsx";
import { useOpenPanel, type Panel } from "../panels/use-panels.ts";
import type { DeskProps } from "../props.ts";
import styles from "./CastRow.module.css";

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
  <button
    type="button"
    class={styles.one}
    data-part="mask-button"
    aria-pressed={pressed}
    onClick={onClick}
  >
    <Mask name={mask || name} veiled={veiled} />
    <span dir="auto">{name}</span> {part && <small>{part}</small>}
  </button>
);

export const MaskRow = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <div class={styles.row} data-part="mask-row" role="group" aria-label={label}>
    {children}
  </div>
);

function panelOf({ isLover, guest }: CastMember): Panel {
  if (guest !== undefined) return { name: "guest", at: guest };
  return { name: isLover ? "lover" : "rival" };
}

/** Everyone at the ball. A tap opens what can be done with them. */
export function CastRow({ desk: { game } }: DeskProps) {
  const open = useOpenPanel();
  const partOf = (one: CastMember) =>
    one.isLover ? `${one.isRival ? "Rival, " : ""}Lover · ${game.number}` : roleOf(one);
  const company = castMembers(game);
  const masks = (wanted: (one: CastMember) => boolean) =>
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
    <MaskRow label="The cast">
      <MaskButton mask={game.hero.mask} name="You" onClick={() => open({ name: "sheet" })} />
      {!game.lover && (
        <MaskButton name="the Lover?" veiled onClick={() => open({ name: "meet" })} />
      )}
      {masks(({ guest }) => guest === undefined)}
      {!game.rival && (
        <MaskButton name="the Rival?" veiled onClick={() => open({ name: "suspect" })} />
      )}
      {masks(({ guest }) => guest !== undefined)}
    </MaskRow>
  );
}
