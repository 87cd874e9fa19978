import { useState } from "preact/hooks";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { BY_HAND, type Correction, type Field, type Fields } from "#rules/corrections.ts";
import type { Desk } from "#state/desk/desk.ts";
import { RuleLink, useMoves } from "./controls/RefusalMessage.tsx";
import styles from "./Corrections.module.css";

interface EditorProps<Game> {
  desk: Desk<Game, Correction>;
  group: string;
  field: Field;
  onDone(): void;
}

function Editor<Game>({ desk, group, field, onDone }: EditorProps<Game>) {
  const { act, refusal } = useMoves(desk);
  // The form's name includes the current value, so its draft is not shown once that has changed.
  const form = draftForm(desk, `correct ${group} ${field.label} from ${field.value}`);
  const typed = form.text("value", field.value);
  const write = (value: string) =>
    act({ type: "correct", group, label: field.label, value }, { form: form.name }).ok && onDone();
  function submit(event: Event) {
    event.preventDefault();
    write(typed.value);
  }
  return (
    <form class={styles.editor} onSubmit={submit}>
      {field.options ? (
        <TokenGroup legend="It should say">
          {field.options.map((option) => (
            <Token pressed={option === field.value} onClick={() => write(option)}>
              {option}
            </Token>
          ))}
        </TokenGroup>
      ) : (
        <div class="row">
          <TextField label="It should say" long={field.multiline} {...typed} />
          <button class="primary">Correct it</button>
        </div>
      )}
      {field.hint && <small class="quiet">{field.hint}</small>}
      {refusal}
    </form>
  );
}

/** The "Correct by hand" drawer: every field of the game, each of which can be overwritten. */
export function Corrections<Game>({
  desk,
  fields,
}: {
  desk: Desk<Game, Correction>;
  fields: Fields;
}) {
  const groups = Object.entries(fields);
  const [shown, show] = useState(0);
  const [editing, edit] = useState<string | null>(null);
  const [group = "", lines = []] = groups[shown] ?? [];
  return (
    <>
      <p class="quiet">
        Change anything, as you would on paper. The story notes it.{" "}
        <RuleLink gameId={desk.gameId} rule={BY_HAND} />
      </p>
      <TokenGroup legend="Part of the sheet" quiet>
        {groups.map(([name], at) => (
          <Token pressed={at === shown} onClick={() => show(at)}>
            {name}
          </Token>
        ))}
      </TokenGroup>
      <div>
        {lines.map((field) => (
          <div class={styles.root} key={field.label}>
            <button
              type="button"
              aria-expanded={editing === field.label}
              onClick={() => edit(editing === field.label ? null : field.label)}
            >
              <small>{field.label}</small> <span dir="auto">{field.value || "—"}</span>
            </button>
            {editing === field.label && (
              <Editor desk={desk} group={group} field={field} onDone={() => edit(null)} />
            )}
          </div>
        ))}
      </div>
    </>
  );
}
