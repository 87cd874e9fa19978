// The small pieces that steps are built from.
import type { ComponentChildren, ComponentProps } from "preact";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import type { Aim, Side } from "#rules/midnight-and-sea/tables.ts";
import { aimLead } from "../../character/sheet/labels.ts";
import styles from "./step-parts.module.css";

interface Props {
  children?: ComponentChildren;
}

/** A step's main instruction. */
export const Prompt = ({ children }: Props) => (
  <p class={styles.prompt} data-part="step-prompt">
    {children}
  </p>
);

/** The link to a step's rule, as an icon at the end of the line that holds it. */
export const RuleIcon = (props: Omit<ComponentProps<typeof RuleLink>, "children">) => (
  <span class={styles.ruleLink}>
    <RuleLink {...props}>
      <Icon name="book" />
      <span class="sr-only">Read the rule</span>
    </RuleLink>
  </span>
);

export const Note = ({ children }: Props) => (
  <p class={styles.note} dir="auto">
    {children}
  </p>
);

/** The words that the table is looking at, in the largest type that suits their length. */
export const Headline = ({ lead, children }: { lead?: string; children: string }) => (
  <p class={styles.headline} data-long={children.length > 32 || undefined}>
    {lead && <small dir="auto">{lead}</small>} <b dir="auto">{children}</b>
  </p>
);

/** A character's need or fear. */
export const AimText = ({ sheet, side, aim }: { sheet: Sheet; side: Side; aim: Aim }) => (
  <Note>
    <span>{aimLead(sheet.name, side, aim)}</span> <b>{sheet[side][aim]}</b>
  </Note>
);

/** Screen readers announce a change to it, so render it even while it is empty. */
export const Warning = ({ children }: Props) => (
  <p class={styles.warning} role="status">
    {children}
  </p>
);

/** Text in the dock, where a step has no button. */
export const DockHint = ({ children }: Props) => (
  <p class={styles.dockHint} dir="auto">
    {children}
  </p>
);

/** Draws each child `div` as a card, side by side where they fit. */
export const Cards = ({ class: className, children }: Props & { class: string | undefined }) => (
  <div class={`${styles.cards} ${className}`} data-part="step-cards">
    {children}
  </div>
);

/** A card for each setting. Each child `div` has a `data-world`. */
export const WorldCards = ({ children }: Props) => (
  <div class={styles.worldCards} data-part="world-cards">
    {children}
  </div>
);

/** Undoes the larger type of a step on a big screen. */
export const Unscaled = ({ children }: Props) => (
  <div class={styles.unscaled} data-text-scale>
    {children}
  </div>
);

/** A drawer opened by a step, which looks the same as one opened from the menu. */
export const StepDrawer = (props: ComponentProps<typeof Drawer>) => (
  <Unscaled>
    <Drawer {...props} />
  </Unscaled>
);
