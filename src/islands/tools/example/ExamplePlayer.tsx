import type { FunctionComponent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Example } from "#content-types.ts";
import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import { IsEmbedded } from "#islands/stage/contexts.ts";
import type { GameDefinition } from "#saves/save.ts";
import { playUrl } from "#site.ts";
import { exampleDesk, playExample } from "#state/desk/example.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import type { StorageFailure } from "#state/persisted.ts";
import { newId } from "#state/random.ts";
import { exportSave } from "#state/shelf/download.ts";
import { saveAsNewGame } from "#state/shelf/shelf.ts";
import { usePosition } from "./use-position.ts";
import styles from "./ExamplePlayer.module.css";

interface Props<Game, Move> {
  definition: GameDefinition<Game, Move>;
  example: Example<Game, Move>;
  Stage: FunctionComponent<{ desk: StoryDesk<Game, Move> }>;
}

/** Steps through an example on the game's real stage, which is shown as a still picture. */
export function ExamplePlayer<Game, Move extends { type: string }>({
  definition,
  example,
  Stage,
}: Props<Game, Move>) {
  const hydrated = useHydrated();
  const positions = useMemo(() => playExample(definition, example), []);
  const [at, goTo] = usePosition(positions.length);
  const [storageFailure, setStorageFailure] = useState<StorageFailure | null>(null);
  const top = useRef<HTMLDivElement>(null);
  const position = positions[at];
  if (!position) return null;
  const { save, question, fiction, why } = position;

  async function takeOver() {
    const { id, storageFailure: failed } = await saveAsNewGame(definition, save);
    if (failed) setStorageFailure(failed);
    else location.assign(playUrl(definition.id, id));
  }
  function step(by: number) {
    if (!positions[at + by]) return;
    goTo(at + by);
    top.current?.scrollIntoView({ block: "start" });
  }

  return (
    <div class={`${styles.root} needs-script`} ref={top} data-unindexed>
      <fieldset class={styles.steps} disabled={!hydrated} aria-label="Steps of the example">
        <button type="button" aria-disabled={!at} data-repeat onClick={() => step(-1)}>
          Back
        </button>
        <span>{`${at + 1} of ${positions.length}`}</span>
        <button
          type="button"
          class="primary"
          aria-disabled={!positions[at + 1]}
          data-repeat
          onClick={() => step(1)}
        >
          Next
        </button>
      </fieldset>
      <div class={`${styles.over} stack`}>
        <button type="button" disabled={!hydrated} onClick={takeOver}>
          Take over from here
        </button>
        {storageFailure && (
          <div class="notice row" role="alert">
            <p>{`This moment cannot be saved, because ${STORAGE_FAILURE_TEXT[storageFailure]}. Export it, then open the file on the play page.`}</p>
            <button type="button" onClick={() => exportSave({ ...save, id: newId() })}>
              Export
            </button>
          </div>
        )}
      </div>
      <div class={styles.notes} aria-live="polite">
        {question && <p class="quiet">{question.text}</p>}
        {fiction && <p class={styles.fiction}>{fiction}</p>}
        <p class={styles.why} data-part="example-why">
          <b>Why</b> {why}
        </p>
      </div>
      <figure class={styles.still} data-part="example-still">
        <figcaption class="eyebrow">A picture of the play screen</figcaption>
        <fieldset class={styles.stage} disabled inert>
          <IsEmbedded.Provider value={true}>
            <Stage key={at} desk={exampleDesk(definition, position)} />
          </IsEmbedded.Provider>
        </fieldset>
      </figure>
    </div>
  );
}
