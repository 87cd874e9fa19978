import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon.tsx";
import styles from "./MenuList.module.css";

export const MenuList = (props: { onClick?(): void; children: ComponentChildren }) => (
  <div class={styles.root} {...props} />
);

interface ItemProps {
  icon: IconName;
  children: string;
}

export const MenuItem = ({
  icon,
  children,
  ...button
}: ItemProps & JSX.ButtonHTMLAttributes<HTMLButtonElement>) => (
  <button type="button" class={styles.item} {...button}>
    <Icon name={icon} />
    <span>{children}</span>
  </button>
);

export const MenuLink = ({
  icon,
  children,
  ...link
}: ItemProps & { href: string; target?: "_blank" }) => (
  <a class={`${styles.item} button`} {...link}>
    <Icon name={icon} />
    <span>{children}</span>
  </a>
);
