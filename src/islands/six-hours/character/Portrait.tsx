import type { Cast } from "#rules/six-hours/cast.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { isBegun } from "#state/six-hours/practice/store.ts";
import { heroRows, loverRows } from "#state/six-hours/story/people.ts";
import { Mask } from "./Mask.tsx";
import styles from "./Portrait.module.css";

interface PersonProps {
  name: string;
  mask: string;
  rows: ReturnType<typeof heroRows>;
}

const Person = ({ name, mask, rows }: PersonProps) => (
  <div>
    <Mask name={mask} />
    <p class={styles.name} dir="auto">
      {name}
    </p>
    {rows.map(({ id, label, text }) => (
      <p key={id}>
        <span class="eyebrow">{label}</span> <span dir="auto">{text}</span>
      </p>
    ))}
  </div>
);

/** The hero and, once met, the Lover, as the story will introduce them. */
export function Portrait({ cast }: { cast: Cast }) {
  const { hero, lover } = namesOf(cast);
  return (
    <div class={styles.root} data-world="six-hours" data-theme="dark">
      {(isBegun(cast.hero) || !cast.lover) && (
        <Person name={hero.Name} mask={cast.hero.mask} rows={heroRows(cast.hero)} />
      )}
      {cast.lover && (
        <Person name={lover.Name} mask={cast.lover.mask ?? ""} rows={loverRows(cast, cast.lover)} />
      )}
    </div>
  );
}
