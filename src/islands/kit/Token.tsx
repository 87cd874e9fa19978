import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";
import styles from "./Token.module.css";

interface Props {
  /** Makes it a toggle, which shows a tick while it is on. */
  pressed?: boolean;
  /** Used up or crossed off. */
  spent?: boolean;
  /** Not allowed now. It can still be pressed, so that the rules can say why. */
  refused?: boolean;
  /** Shown in the warning colour, as for a Liability. */
  bad?: boolean;
  repeat?: boolean;
  spot?: string;
  label?: string;
  /** Without it, the token is only shown. */
  onClick?(): void;
  children: ComponentChildren;
}

/** A pill-shaped button, toggle or label. */
export function Token({
  pressed,
  spent,
  refused,
  bad,
  repeat,
  spot,
  label,
  onClick,
  children,
}: Props) {
  const shared = {
    class: styles.token,
    "data-part": "token",
    "data-on": pressed || undefined,
    "data-bad": bad || undefined,
    "data-spent": spent || undefined,
    "data-spot": spot,
  };
  const face = (
    <>
      {pressed && <Icon name="tick" />}
      {spent ? <s>{children}</s> : <span>{children}</span>}
      {spent && <span class="sr-only">, crossed off</span>}
    </>
  );
  if (!onClick) return <span {...shared}>{face}</span>;
  return (
    <button
      type="button"
      {...shared}
      aria-label={label}
      aria-pressed={pressed}
      data-refused={refused || undefined}
      data-repeat={repeat || undefined}
      onClick={onClick}
    >
      {face}
    </button>
  );
}

interface GroupProps {
  legend: string;
  /** Keeps the legend for screen readers alone. */
  quiet?: boolean;
  children: ComponentChildren;
}

export const TokenGroup = ({ legend, quiet, children }: GroupProps) => (
  <fieldset class={styles.root} data-part="token-group">
    <legend class={quiet ? "sr-only" : "eyebrow"}>{legend}</legend>
    {children}
  </fieldset>
);

/** Tokens in a wrapping row, inside a group that is labelled already. */
export const TokenRow = ({ children }: { children: ComponentChildren }) => (
  <div class={styles.root} data-part="token-group">
    {children}
  </div>
);

/** Switches the dark theme. client/theme.ts handles the click and sets `aria-pressed`. */
export const ThemeToken = () => (
  <button type="button" class={styles.token} data-part="token" data-toggle-theme>
    <Icon name="tick" />
    Dark book and story
  </button>
);
