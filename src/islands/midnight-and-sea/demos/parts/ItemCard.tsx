import { Icon } from "#islands/kit/Icon.tsx";
import styles from "./ItemCard.module.css";

const PICTURES = {
  Blade: "M8 31l8-5M13 21l6 10M15 24L44 5q6-2 10-2-3 5-8 9L17 28M19 24L44 8",
  Car: "M9 26H3v-6l9-3 8-8h17l9 8 11 3v6h-6M19 26h22M12 17h34M29 9v8M14 21a5 5 0 1 0 .01 0M46 21a5 5 0 1 0 .01 0",
  Dog: "M8 6q0 7 7 8h22l4-8 1-4 4 4 9 4-2 4-7 1-3 7 1 10h-4l-2-9H22l-4 4v5h-4l-1-8 2-10M47 9h.01",
  Secret: "M13 6h34v24H13zM13 6l14 11M47 6L33 17M30 15a3.5 3.5 0 1 0 .01 0",
};

interface Props {
  name: keyof typeof PICTURES;
  caption: string;
  pressed: boolean;
  lost?: boolean;
  /** Without it, the card is only shown. */
  onClick?(): void;
}

/** A picture card for an Asset or an entry. */
export function ItemCard({ name, caption, pressed, lost, onClick }: Props) {
  const attributes = {
    class: styles.root,
    "data-on": pressed || undefined,
    "data-lost": lost || undefined,
  };
  const content = (
    <>
      {pressed && <Icon name={lost ? "flame" : "tick"} />}
      <svg class={styles.picture} viewBox="0 0 60 36" aria-hidden="true">
        <path d={PICTURES[name]} />
      </svg>
      <b>{name}</b> <small>{caption}</small>
    </>
  );
  if (!onClick) return <div {...attributes}>{content}</div>;
  return (
    <button type="button" {...attributes} aria-pressed={pressed} onClick={onClick}>
      {content}
    </button>
  );
}
