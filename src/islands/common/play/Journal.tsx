import type { ComponentChildren } from "preact";
import { beingWritten, writeOn } from "../../../state/saves/journal.ts";
import type { Save } from "../../../state/saves/save.ts";
import type { Session } from "../../../state/saves/session.ts";
import { Text } from "../Fields.tsx";
import { Lines } from "../Lines.tsx";

/** The play view draws only the journal's tail, so a long game is as quick as a new one. */
const RECENT = 6;

interface Props<Game> {
  session: Session<Game>;
  save: Save<Game>;
  part: string;
  hint?: ComponentChildren;
}

export function Journal<Game>({ session, save, part, hint }: Props<Game>) {
  const recent = save.journal
    .slice(-RECENT)
    .filter(({ id, prose }) => id !== save.writing && prose !== "");
  return (
    <section class="journal stack" aria-label="Journal">
      <Text
        label="Write what happens"
        placeholder="It is saved as you type."
        long
        value={beingWritten(save)}
        onChange={(prose) => session.change((now) => writeOn(now, part, prose), true)}
      />
      <div role="status">{hint}</div>
      <div class="recent">
        <p class="eyebrow">Latest first</p>
        {recent.reverse().map(({ id, prose, lines = [] }) => (
          <div key={id}>{prose ? <p class="prose-entry">{prose}</p> : <Lines lines={lines} />}</div>
        ))}
      </div>
    </section>
  );
}
