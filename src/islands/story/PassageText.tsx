// A passage as it is read. The page, the exported file and paper all use these.
import type { ComponentChild } from "preact";
import { Dice } from "#islands/kit/dice/Die.tsx";
import type { Row, StoryPassage } from "#saves/story/passages.ts";
import { afterName, detailOf, isShown } from "#saves/story/story.ts";
import { InlineProse, Prose } from "./Prose.tsx";
import styles from "./PassageText.module.css";

export type IllustratedPassage = StoryPassage<ComponentChild>;

interface Props {
  passage: IllustratedPassage;
  /** The tag of a chapter's heading. */
  Heading: "h2" | "h3";
}

const Labelled = ({ label, text, tone }: Row) => (
  <p dir="auto" data-tone={tone}>
    {label && <span class={styles.label}>{label}</span>} <InlineProse text={text} />
  </p>
);

const Portrait = ({ art }: Pick<IllustratedPassage, "art">) =>
  art ? <div class={styles.portrait}>{art}</div> : null;

export function PassageText({ passage, Heading }: Props) {
  const { kind, name, art } = passage;
  const rows = passage.rows.filter(isShown);
  if (kind === "heading")
    return (
      <Heading class={styles.heading} dir="auto">
        {name && <span class={styles.label}>{name}</span>} {rows[0]?.text}
      </Heading>
    );
  if (kind === "prose") return <Prose text={rows.map(({ text }) => text).join("\n\n")} />;
  if (kind === "question") return <div class={styles.question}>{rows.map(Labelled)}</div>;

  const caption = name && !rows[0]?.label && rows[0] ? `, ${rows[0].text}` : undefined;
  const runOn = kind === "fate" ? afterName(passage) : caption;
  return (
    <div
      class={kind === "fate" ? styles.fate : styles.record}
      data-part={kind}
      data-portrait={!!art || undefined}
    >
      <Portrait art={art} />
      <div>
        {name && (
          <p class={styles.name} dir="auto">
            <b>{name}</b>
            {runOn && <InlineProse text={runOn} />}
          </p>
        )}
        {rows.slice(runOn ? 1 : 0).map(Labelled)}
      </div>
    </div>
  );
}

/** Dice in the margin, which open to what the rules decided. It needs no script. */
export const MarginMark = ({ passage }: Pick<Props, "passage">) =>
  passage.mark ? (
    <details class={styles.mark} data-part="margin-mark">
      <summary>
        <Dice label="The dice" faces={passage.mark.dice} places={4} />
      </summary>
      <div class={styles.detail}>
        {detailOf(passage).map(({ text, dice }) => (
          <p>
            <bdi>{text}</bdi> {dice && <Dice faces={dice} />}
          </p>
        ))}
      </div>
    </details>
  ) : null;
