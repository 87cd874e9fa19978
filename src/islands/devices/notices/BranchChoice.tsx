import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { plural } from "#rules/words.ts";
import type { BranchSummary } from "#state/devices/branches.ts";
import { NoticeStrip } from "./NoticeStrip.tsx";
import styles from "./BranchChoice.module.css";

const TITLE = "This evening went two ways";
const QUOTED_LETTERS = 90;

/** The end of a passage, from the start of a word. */
function ending(prose: string): string {
  const text = prose.trim();
  return text.length > QUOTED_LETTERS
    ? `…${text.slice(-QUOTED_LETTERS).replace(/^\S*\s+/, "")}`
    : text;
}

interface Props {
  own: BranchSummary;
  other: BranchSummary;
  /** Why the other one could not be saved. */
  refusal?: string;
  choose(isOwn: boolean): void;
}

/** Shows one person what each of their devices played, and asks which to go on from. */
export function BranchChoice({ own, other, refusal, choose }: Props) {
  // A drawer would take the keyboard from someone in mid-sentence.
  const [open, setOpen] = useState(() => !document.activeElement?.matches("textarea, input"));
  const [isOwn, setOwn] = useState(own.moves >= other.moves);
  if (!open)
    return (
      <NoticeStrip text={`${TITLE}.`}>
        <button type="button" onClick={() => setOpen(true)}>
          Choose
        </button>
      </NoticeStrip>
    );

  const option = (branch: BranchSummary, where: string) => (
    <button
      type="button"
      class={styles.branch}
      aria-pressed={(branch === own) === isOwn}
      onClick={() => setOwn(branch === own)}
    >
      <span>
        <b>{where}</b> <span>{`· ${branch.heading}, ${plural(branch.moves, "move")}`}</span>
      </span>{" "}
      {branch.prose && <i dir="auto">{`“${ending(branch.prose)}”`}</i>}
    </button>
  );
  return (
    <Drawer title={TITLE} onClose={() => setOpen(false)}>
      {option(own, "On this device")}
      {option(other, "On your other device")}
      <p class={refusal ? "refusal" : styles.promise} role="status">
        {refusal ?? "The other one stays in your saved games."}
      </p>
      <button type="button" class="primary" onClick={() => choose(isOwn)}>
        Go on from this one
      </button>
    </Drawer>
  );
}
