import type { ComponentChildren } from "preact";
import { Icon } from "#islands/kit/Icon.tsx";
import { useRootAttribute } from "#islands/kit/use-root-attribute.ts";
import styles from "./JoinCard.module.css";

/** A card that stands alone on the page, on the way to a table. */
export function JoinCard({ title, children }: { title: string; children: ComponentChildren }) {
  useRootAttribute("data-invited");
  return (
    <section class={styles.root} aria-label={title}>
      <Icon name="devices" />
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export const OtherTab = () => (
  <JoinCard title="This table is open in another tab">
    <p role="status">One browser can be at a table in one tab at a time. Nothing is lost.</p>
    <button type="button" class="primary" onClick={() => location.reload()}>
      Play here instead
    </button>
  </JoinCard>
);
