import type { ComponentChild } from "preact";
import { chunksOf, fatesByPerson, type Story } from "#saves/story/story.ts";
import { InlineProse } from "./Prose.tsx";
import { StoryChunk, type Editing } from "./StoryChunk.tsx";
import { useRenderedChunks } from "./use-rendered-chunks.ts";
import styles from "./StoryDocument.module.css";

type IllustratedStory = Story<ComponentChild>;

interface Props {
  story: IllustratedStory;
  /** The story is the whole page, so its title is an h1. */
  standalone?: boolean;
  /** Renders every chunk at once, for a file or for printing. */
  renderAll?: boolean;
  editing?: Editing;
}

function Cast({ cast }: Pick<IllustratedStory, "cast">) {
  return (
    <ul class={styles.cast}>
      {cast.map(({ name, about, art }) => (
        <li key={name + about}>
          {art && <div class={styles.portrait}>{art}</div>}
          <b dir="auto">{name}</b>
          {about && (
            <p dir="auto">
              <InlineProse text={about} />
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

function Fates({ ending, cast }: Pick<Required<IllustratedStory>, "ending" | "cast">) {
  return (
    <ul class={styles.fates}>
      {fatesByPerson(ending).map(({ who, fates }) => {
        const art = cast.find(({ name }) => name === who)?.art;
        return (
          <li key={who}>
            {art && <div class={styles.portrait}>{art}</div>}
            <b dir="auto">{who}</b>
            {fates.map(({ fate, won }) => (
              <p key={fate} dir="auto" data-won={won === undefined ? undefined : String(won)}>
                <InlineProse text={fate} />
              </p>
            ))}
          </li>
        );
      })}
    </ul>
  );
}

function Ending({
  ending,
  cast,
  Heading,
}: Pick<IllustratedStory, "ending" | "cast"> & { Heading: "h2" | "h3" }) {
  if (!ending) return <p class={styles.unfinished}>To be continued</p>;
  return (
    <section class={styles.ending}>
      <Heading class={styles.label}>The end</Heading>
      <p class={styles.verdict} dir="auto">
        {ending.verdict}
      </p>
      <Fates ending={ending} cast={cast} />
    </section>
  );
}

/** A game as a short story: a title page, the cast, one chapter for each part, and the ending. */
export function StoryDocument({ story, standalone, renderAll, editing }: Props) {
  const { title, book, art, epigraph, cast, parts, mechanics, ending } = story;
  const chunks = chunksOf(story);
  const renderedCount = useRenderedChunks(chunks.length);
  const shown = renderAll ? chunks : chunks.slice(0, renderedCount);
  const [Title, Heading] = standalone ? (["h1", "h2"] as const) : (["h2", "h3"] as const);
  return (
    <article class={styles.root} data-part="story-document" data-notes={mechanics || undefined}>
      <header class={styles.frontMatter}>
        <div class={styles.titlePage}>
          {art && <div class={styles.art}>{art}</div>}
          <Title dir="auto">{title}</Title>
          {epigraph && (
            <p class={styles.epigraph} dir="auto">
              <InlineProse text={epigraph} />
            </p>
          )}
          <p class={styles.label}>{`A game of ${book}`}</p>
        </div>
        {cast.length > 0 && (
          <>
            <Heading class={styles.label}>The cast</Heading>
            <Cast cast={cast} />
          </>
        )}
      </header>
      {parts.map(({ heading }, part) => {
        const partChunks = shown.filter((chunk) => chunk.part === part);
        return (
          partChunks.length > 0 && (
            <section class={styles.chapter} key={part}>
              {partChunks.map(({ blocks, next }, at) => (
                <StoryChunk blocks={blocks} next={next} editing={editing}>
                  {at === 0 && <Heading class={styles.heading}>{heading}</Heading>}
                </StoryChunk>
              ))}
            </section>
          )
        );
      })}
      {shown.length === chunks.length && <Ending ending={ending} cast={cast} Heading={Heading} />}
    </article>
  );
}
