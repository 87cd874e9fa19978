import { Paper } from "#islands/tools/print/Paper.tsx";
import { PaperField } from "#islands/tools/print/PaperField.tsx";
import { range } from "#rules/dice.ts";
import { OUTCOMES } from "#rules/six-hours/gift.ts";
import { INVOCATIONS, PROGRESS_PER_HOUR } from "#rules/six-hours/roll-tables.ts";
import {
  EVENTS,
  FIRST_NUMBER,
  HERO_TRAITS,
  HOURS,
  LOVER_TRAITS,
  QUESTIONS,
  RIVAL_FIRST_DIE,
} from "#rules/six-hours/tables.ts";
import { capitalize } from "#rules/words.ts";
import type { Character } from "#state/six-hours/character.ts";
import { Mask } from "./Mask.tsx";
import styles from "./HeroPaper.module.css";

const Ticks = ({ items }: { items: readonly string[] }) => (
  <ul class={styles.ticks}>
    {items.map((item) => (
      <li>{item}</li>
    ))}
  </ul>
);

const Boxes = ({ count, first }: { count: number; first?: number }) => (
  <p class={styles.boxes}>
    {range(1, count).map((box) => (
      <span>{box === 1 && first}</span>
    ))}
  </p>
);

const traits = <K extends string>(
  lists: Record<K, unknown>,
  owner?: Record<NoInfer<K>, string> | null,
) =>
  (Object.keys(lists) as K[]).map((trait) => (
    <PaperField label={capitalize(trait)} text={owner?.[trait]} />
  ));

export const HeroPaper = ({ hero, lover }: Character) => (
  <Paper class={styles.root}>
    <header>
      <h2>Six Hours to Midnight</h2>
      <Mask name={hero.mask} />
    </header>
    <section>
      <h3>You</h3>
      <PaperField label="Name" text={hero.name} />
      <PaperField label="Pronouns" text={hero.pronouns} />
      {traits(HERO_TRAITS, hero)}
      <PaperField label="Goal" text={hero.goal} />
    </section>
    <section>
      <h3>The Lover</h3>
      <PaperField label="Name" text={lover?.name} />
      <PaperField label="Pronouns" text={lover?.pronouns} />
      {traits(LOVER_TRAITS, lover)}
      <PaperField
        label="Who resists"
        text={lover?.resistance && (lover.heroResists ? "you" : "the Lover")}
      />
      <PaperField label="Mask" text={lover?.mask} />
      <PaperField label="Number" text={`${FIRST_NUMBER} →`} />
    </section>
    <section class={styles.across}>
      {[
        "The Rival is",
        ...Object.values(QUESTIONS),
        "Conditions and assets",
        "Dangers held back",
      ].map((label) => (
        <PaperField label={label} />
      ))}
    </section>
    <section>
      <h3>Invocations</h3>
      <Ticks items={[...INVOCATIONS, "", ""]} />
    </section>
    <section>
      <h3>Someone…</h3>
      <Ticks items={EVENTS.map((event, at) => `${at + 1}. ${event}`)} />
      <h3>Progress dice, by hour</h3>
      <Boxes count={HOURS * PROGRESS_PER_HOUR} />
    </section>
    <section>
      <h3>Your reserve</h3>
      <Boxes count={30} />
      <h3>The Rival's reserve</h3>
      <Boxes count={HOURS + 1} first={RIVAL_FIRST_DIE} />
    </section>
    <section>
      <h3>The Gift</h3>
      <Ticks items={OUTCOMES.map(({ stake }) => stake)} />
    </section>
    <footer>Unofficial. The layout of this sheet is ours.</footer>
  </Paper>
);
