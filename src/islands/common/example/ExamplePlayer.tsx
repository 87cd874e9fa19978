import type { FunctionComponent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { exportSave } from "../../../state/download.ts";
import type { Playable } from "../../../saves/save.ts";
import { keepGame } from "../../../state/library.ts";
import { newId } from "../../../state/random.ts";
import { playUrl } from "../../../site.ts";
import type { StoryDesk } from "../../../state/desk.ts";
import { momentDesk, momentsOf, type Example } from "../../../state/example.ts";
import type { Trouble } from "../../../state/kept.ts";
import { TROUBLES } from "../NotSaving.tsx";
import { Exhibited } from "../stage/exhibited.ts";
import { useAwake } from "../use-awake.ts";
import { useStep } from "./use-step.ts";
import "./ExamplePlayer.css";

interface Props<Game, Move> {
  kind: Playable<Game, Move>;
  example: Example<Game, Move>;
  Stage: FunctionComponent<{ desk: StoryDesk<Game, Move> }>;
}

/** Steps through an example on the game's real stage, with its controls switched off. */
export function ExamplePlayer<Game, Move extends { type: string }>({
  kind,
  example,
  Stage,
}: Props<Game, Move>) {
  const awake = useAwake();
  const moments = useMemo(() => momentsOf(kind, example), []);
  const [at, goTo] = useStep(moments.length);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const top = useRef<HTMLDivElement>(null);
  const moment = moments[at];
  if (!moment) return null;
  const { save } = moment;

  async function takeOver() {
    const { id, trouble: failed } = await keepGame(kind, save);
    if (failed) setTrouble(failed);
    else location.assign(playUrl(kind.id, id));
  }
  function step(by: number) {
    if (!moments[at + by]) return;
    goTo(at + by);
    top.current?.scrollIntoView({ block: "start" });
  }

  return (
    <div class="example needs-script" ref={top} data-unindexed>
      <fieldset class="example-steps" disabled={!awake} aria-label="Steps of the example">
        <button type="button" aria-disabled={!at} data-repeat onClick={() => step(-1)}>
          Back
        </button>
        <span>{`${at + 1} of ${moments.length}`}</span>
        <button
          type="button"
          class="primary"
          aria-disabled={!moments[at + 1]}
          data-repeat
          onClick={() => step(1)}
        >
          Next
        </button>
      </fieldset>
      <div class="example-notes" aria-live="polite">
        {moments.map(({ fiction, why }, nth) => (
          <div aria-hidden={nth !== at || undefined}>
            {fiction && <p class="example-fiction">{fiction}</p>}
            <p class="example-why">
              <b>Why</b> {why}
            </p>
          </div>
        ))}
      </div>
      <fieldset class="example-stage" disabled aria-label="The play screen at this moment">
        <Exhibited.Provider value={true}>
          <Stage key={at} desk={momentDesk(kind, moment)} />
        </Exhibited.Provider>
      </fieldset>
      <div class="example-over stack">
        <button type="button" disabled={!awake} onClick={takeOver}>
          Take over from here
        </button>
        {trouble && (
          <div class="notice row" role="alert">
            <p>{`This moment cannot be saved, because ${TROUBLES[trouble]}. Export it, then open the file on the play page.`}</p>
            <button type="button" onClick={() => exportSave({ ...save, id: newId() })}>
              Export
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
