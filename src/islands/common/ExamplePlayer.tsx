import { useMemo, useState } from "preact/hooks";
import { momentsOf, type Example } from "../../state/example.ts";
import { exportSave } from "../../state/download.ts";
import type { Playable } from "../../saves/save.ts";
import { keepGame } from "../../state/library.ts";
import { newId } from "../../state/random.ts";
import { playUrl } from "../../site.ts";
import type { Trouble } from "../../state/storage.ts";
import type { DeskView } from "./play/Playing.tsx";
import { useAwake } from "./use-awake.ts";
import { Lines } from "./Lines.tsx";
import { TROUBLES } from "./NotSaving.tsx";

interface Props<Game, Move> {
  kind: Playable<Game, Move>;
  example: Example<Game, Move>;
  Status: DeskView<Game, Move>;
  Step: DeskView<Game, Move>;
}

/** Steps through an example on the real play components, with their controls switched off. */
export function ExamplePlayer<Game, Move extends { type: string }>({
  kind,
  example,
  Status,
  Step,
}: Props<Game, Move>) {
  const awake = useAwake();
  const moments = useMemo(() => momentsOf(kind, example), []);
  const [at, setAt] = useState(0);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const moment = moments[at];
  if (!moment) return null;
  const { save, lines, fiction, why } = moment;
  const check = (move: Move) => kind.play(save.game, move);

  const desk = {
    book: kind.id,
    game: save.game,
    drafts: save.drafts,
    events: [],
    draft: () => undefined,
    check,
    act: check,
  };

  async function takeOver() {
    const { id, trouble: failed } = await keepGame(kind, save);
    if (failed) setTrouble(failed);
    else location.assign(playUrl(kind.id, id));
  }
  const step = (label: string, by: number, look?: string) => (
    <button
      type="button"
      class={look}
      aria-disabled={!moments[at + by]}
      onClick={() => moments[at + by] && setAt(at + by)}
    >
      {label}
    </button>
  );

  return (
    <div class="example needs-script" data-unindexed>
      <fieldset class="stepper row" disabled={!awake} aria-label="Steps of the example">
        {step("Back", -1)}
        {step("Next", 1, "primary")}
        <span>
          {at + 1} of {moments.length}
        </span>
        <button type="button" onClick={takeOver}>
          Take over from here
        </button>
      </fieldset>
      <div class="stack commentary" aria-live="polite">
        {trouble && (
          <div class="notice row">
            <p>
              This moment cannot be saved, because {TROUBLES[trouble]}. Export it, then open the
              file on the play page.
            </p>
            <button type="button" onClick={() => exportSave({ ...save, id: newId() })}>
              Export
            </button>
          </div>
        )}
        <div>
          <Lines lines={lines} />
        </div>
        {fiction && <p class="prose-entry">{fiction}</p>}
        <p class="why">
          <b>Why</b> {why}
        </p>
      </div>
      <fieldset class="stack exhibit" disabled aria-label="The play screen at this moment">
        <Status desk={desk} />
        <Step desk={desk} />
      </fieldset>
    </div>
  );
}
