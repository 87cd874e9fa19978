import type { ComponentChildren } from "preact";
import type { StoryDesk } from "../../../state/desk.ts";
import { Text } from "../Fields.tsx";
import { Lines } from "../Lines.tsx";

/** The play view draws only the journal's tail, so a long game is as quick as a new one. */
const RECENT = 7;

interface Props<Game, Move> {
  desk: StoryDesk<Game, Move>;
  hint?: ComponentChildren;
  children: ComponentChildren;
}

/** What just happened, a place to write, the step itself, and what came before. */
export function Journal<Game, Move>({ desk, hint, children }: Props<Game, Move>) {
  const { save } = desk;
  const latest = save.journal.findLast(({ lines }) => lines);
  const earlier = save.journal
    .slice(-RECENT)
    .filter((entry) => entry !== latest && entry.id !== save.writing && entry.prose !== "");
  return (
    <div class="board stack">
      <div class="latest" role="status">
        <div key={latest?.id}>
          <Lines lines={latest?.lines ?? []} />
        </div>
      </div>
      <div class="composer">
        <Text
          label="Write what happens"
          placeholder="It is saved as you type."
          long
          value={desk.writing}
          onChange={desk.write}
        />
        <div role="status">{hint}</div>
      </div>
      <div class="now stack">{children}</div>
      <div class="recent">
        {earlier.length > 0 && <p class="eyebrow">Earlier</p>}
        {earlier.reverse().map(({ id, prose, lines = [] }) => (
          <div key={id}>{prose ? <p class="prose-entry">{prose}</p> : <Lines lines={lines} />}</div>
        ))}
      </div>
    </div>
  );
}
