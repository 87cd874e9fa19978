import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line } from "../../../../rules/move.ts";
import type { Entry } from "../../../../saves/save.ts";
import { Dice } from "../../../common/kit/Die.tsx";
import { Prose } from "../../../common/story/Prose.tsx";
import { Blank } from "../../Blank.tsx";

/** The moves whose first line is the title of a scene. */
const OPENS_A_SCENE = ["roll-event", "pick-event"];

const Note = ({ line: { text, dice, story } }: { line: Line }) => (
  <p class={story ? "tale-told" : "tale-note"}>
    <span dir="auto">{text}</span> {dice && <Dice faces={dice} />}
  </p>
);

/** Written prose. A tap opens it again; the story's own page edits it by keyboard too. */
function Written({ prose, onChange }: { prose: string; onChange(prose: string): void }) {
  const [editing, edit] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector("textarea")?.focus(), [editing]);
  return (
    <div ref={box} onClick={() => getSelection()?.isCollapsed && edit(true)}>
      {editing ? (
        <Blank
          label="Your passage"
          prose
          value={prose}
          onChange={onChange}
          onBlur={() => edit(false)}
        />
      ) : (
        <Prose text={prose} />
      )}
    </div>
  );
}

export function Passage({ entry, onEdit }: { entry: Entry; onEdit(prose: string): void }) {
  const { prose, move, lines = [] } = entry;
  if (prose !== undefined) return <Written prose={prose} onChange={onEdit} />;
  const titled = OPENS_A_SCENE.includes(move?.type ?? "");
  return (
    <div class="tale-move">
      {lines.map((line) =>
        titled && line.story ? (
          <p class="tale-event" dir="auto">
            {line.text.replace(/\.$/, "")}
          </p>
        ) : (
          <Note line={line} />
        ),
      )}
    </div>
  );
}
