import { IconButton } from "#islands/kit/Icon.tsx";
import type { StoryDesk } from "#state/desk/story-desk.ts";

type Props = Pick<StoryDesk<unknown, never>, "save" | "undo" | "redo">;

/** Redo appears on the far side, so that Undo stays under a finger that drums on it. */
export const UndoButtons = ({ save, undo, redo }: Props) => (
  <>
    {save.redo.length > 0 && <IconButton icon="redo" label="Redo" repeat onClick={redo} />}
    <IconButton icon="undo" label="Undo" repeat idle={!save.undo.length} onClick={undo} />
  </>
);
