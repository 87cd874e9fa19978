import styles from "./Icon.module.css";

const PATHS = {
  again: "M19.5 13a7.6 7.6 0 1 1-2.8-7M17.5 2.5l-.4 4-4-.3",
  back: "M14.5 5l-7 7 7 7",
  book: "M12 6.5C10 5 7 4.5 3.5 4.8v13.7c3.5-.3 6.5.2 8.5 1.7 2-1.5 5-2 8.5-1.7V4.8C17 4.5 14 5 12 6.5v13.5",
  close: "M6 6l12 12M18 6L6 18",
  devices: "M3 5h12v4M3 5v10h9M6 19h6M15 9h6v11h-6z",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flame:
    "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.3-4.7.3 1.5 1 2.2 1.7 2.4C9.5 9 10 5.5 12 3z",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  minus: "M5 12h14",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  more: "M5 11.2a.8.8 0 1 0 .01 0M12 11.2a.8.8 0 1 0 .01 0M19 11.2a.8.8 0 1 0 .01 0",
  next: "M9.5 5l7 7-7 7",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  plus: "M5 12h14M12 5v14",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 0 0 0 10H12",
  search: "M15 15l6 6M10 3a7 7 0 1 0 .01 0",
  shelf: "M6 3h12v18l-6-5-6 5z",
  spark: "M12 3c.7 5.5 3.5 8.3 9 9-5.5.7-8.3 3.5-9 9-.7-5.5-3.5-8.3-9-9 5.5-.7 8.3-3.5 9-9z",
  tick: "M5 12.5l4.5 4.5L19 7",
  undo: "M9 5l-5 5 5 5M4 10h10.5a5 5 0 0 1 0 10H12",
  wave: "M3 9.5q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0M3 15.5q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class={styles.root} data-part="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface ButtonProps {
  icon: IconName;
  label: string;
  /** Disabled, but still focusable. */
  idle?: boolean;
  repeat?: boolean;
  /** Shows that something behind it is waiting. */
  dot?: boolean;
  onClick(): void;
}

export const IconButton = ({ icon, label, idle, repeat, dot, onClick }: ButtonProps) => (
  <button
    type="button"
    class="icon-button"
    aria-label={label}
    title={label}
    aria-disabled={idle || undefined}
    data-repeat={repeat || undefined}
    onClick={() => idle || onClick()}
  >
    <Icon name={icon} />
    {dot && <span class={styles.dot} />}
  </button>
);
