import type { Bound } from "../../common/form.ts";
import { IconButton } from "../../common/kit/Icon.tsx";
import { OwnWords } from "../../common/OwnWords.tsx";
import { useState } from "preact/hooks";

interface Props extends Bound<string> {
  label: string;
  placeholder: string;
  suggestLabel: string;
  /** Writes a suggestion in, and returns its words. */
  suggest(): string;
}

/** A line to write on, or to have filled in. Words that a suggestion covered can be brought back. */
export function Suggested({ label, placeholder, suggestLabel, suggest, ...words }: Props) {
  const [last, setLast] = useState<{ offered: string; own: string } | null>(null);
  const standing = last?.offered === words.value ? last : null;
  return (
    <div class="cast-line">
      <p>
        <b class="eyebrow">{label}</b> <i role="status">{standing ? "our suggestion" : ""}</i>
        <span class="sr-only" role="status">
          {standing?.offered ?? ""}
        </span>
      </p>
      <OwnWords label={label} placeholder={placeholder} {...words} />
      {standing?.own && (
        <IconButton
          icon="undo"
          label={`Bring back “${standing.own}”`}
          onClick={() => words.onChange(standing.own)}
        />
      )}
      <IconButton
        icon="again"
        label={suggestLabel}
        repeat
        onClick={() => setLast({ own: standing?.own ?? words.value, offered: suggest() })}
      />
    </div>
  );
}
