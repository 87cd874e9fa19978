import type { ComponentChildren } from "preact";
import { IDENTITY, SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { AssetsAndLiabilities, type ItemControls } from "./AssetsAndLiabilities.tsx";
import { EntryRows, type EntryRowsProps } from "./EntryRows.tsx";
import styles from "./CharacterSheet.module.css";

type IdentityPart = (typeof IDENTITY)[number];

interface Props extends Pick<EntryRowsProps, "sheet" | "side" | "row"> {
  layout: "stage" | "editor" | "pocket";
  pools: ComponentChildren;
  /** The identity fields to show. By default, all three. */
  identity?: readonly IdentityPart[];
  /** Makes each identity field a button. */
  identityButton?(part: IdentityPart): { chosen: boolean; onClick(): void };
  items?: ItemControls;
  /** Shown under the entries, such as why a tap was refused. */
  notice?: ComponentChildren;
}

function Identity({ sheet, side, identity = IDENTITY, identityButton }: Props) {
  const labels = SETTINGS[side].identity;
  const text = (part: IdentityPart) => sheet[side][part] || "—";
  if (!identityButton)
    return (
      <dl class={styles.identity}>
        {identity.map((part) => (
          <div>
            <dt>{labels[part]}</dt> <dd dir="auto">{text(part)}</dd>
          </div>
        ))}
      </dl>
    );
  return (
    <>
      {identity.map((part) => (
        <FieldButton label={labels[part]} {...identityButton(part)}>
          <span dir="auto">{text(part)}</span>
        </FieldButton>
      ))}
    </>
  );
}

interface FieldButtonProps {
  label: string;
  chosen?: boolean;
  /** Names what a tap does, at the end of the row. */
  action?: string;
  onClick(): void;
  children: ComponentChildren;
}

/** A labelled row of the sheet that can be tapped. */
export const FieldButton = ({ label, chosen, action, onClick, children }: FieldButtonProps) => (
  <button type="button" class={styles.field} aria-pressed={chosen} onClick={onClick}>
    <small>{label}</small> {children} {action && <u>{action}</u>}
  </button>
);

/** One side of a character's sheet, as the stage, the editor and the pocket sheet show it. */
export function CharacterSheet(props: Props) {
  const { sheet, side, row, layout, pools, items, notice } = props;
  const identity = <Identity {...props} />;
  const onStage = layout === "stage";
  return (
    <div
      class={styles.root}
      data-layout={layout}
      role="group"
      aria-label={`The ${SETTINGS[side].label} side of the sheet`}
    >
      {onStage ? pools : identity}
      <EntryRows {...{ sheet, side, row }} compact={layout !== "editor"} />
      {notice}
      {onStage ? identity : pools}
      <AssetsAndLiabilities sheet={sheet} controls={items} />
    </div>
  );
}
