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
  role?: string;
  unknown?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export const MaskButton = ({ mask, name, role, unknown, pressed, onClick }: MaskProps) => (
  <button
    type="button"
    class={styles.button}
    data-part="mask-button"
    aria-pressed={pressed}
    onClick={onClick}
  >
    <Mask name={mask || name} unknown={unknown} />
    <span dir="auto">{name}</span> {role && <small>{role}</small>}
  </button>
);

export const MaskRow = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <div class={styles.row} data-part="mask-row" role="group" aria-label={label}>
    {children}
  </div>
);

function panelOf({ name, isLover, guest }: CastMember): Panel {
  if (guest !== undefined) return { name: "guest", text: name };
  return { name: isLover ? "lover" : "rival" };
}

/** Everyone at the ball. A tap opens what can be done with them. */
export function CastRow({ desk: { game } }: DeskProps) {
  const open = useOpenPanel();
  const roleLabel = (member: CastMember) =>
    member.isLover ? `${member.isRival ? "Rival, " : ""}Lover · ${game.number}` : roleOf(member);
  const members = castMembers(game);
  const masks = (wanted: (member: CastMember) => boolean) =>
    members
      .filter(wanted)
      .map((member) => (
        <MaskButton
          mask={member.mask}
          name={member.name}
          role={roleLabel(member)}
          onClick={() => open(panelOf(member))}
        />
      ));
  // The Lover and the Rival come first, because a long cast scrolls out of view.
  return (
    <MaskRow label="The cast">
      <MaskButton mask={game.hero.mask} name="You" onClick={() => open({ name: "sheet" })} />
      {!game.lover && (
        <MaskButton name="the Lover?" unknown onClick={() => open({ name: "meet" })} />
      )}
      {masks(({ guest }) => guest === undefined)}
      {!game.rival && (
        <MaskButton name="the Rival?" unknown onClick={() => open({ name: "suspect" })} />
      )}
      {masks(({ guest }) => guest !== undefined)}
    </MaskRow>
  );
}
