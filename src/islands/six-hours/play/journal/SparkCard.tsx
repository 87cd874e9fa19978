import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { BringBack } from "#islands/kit/fields/TypedWords.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { SparkField } from "../../character/SparkField.tsx";
import { PersonLine } from "../cast/PersonLine.tsx";
import type { StoryDeskProps } from "../props.ts";
import { Question } from "./Question.tsx";
import { dropSpark, redrawSpark, SPARK_FORM, sparkDraft, type OpenSpark } from "./spark-draft.ts";
import styles from "./SparkCard.module.css";

const LABELS = {
  name: "Name",
  pronouns: "Pronouns",
  station: "Station",
  want: "Wants",
  secret: "Secret",
};

/** The spark that waits for an answer. The player can also keep, change, redraw or drop it. */
export function SparkCard({ desk, spark }: StoryDeskProps & { spark: OpenSpark }) {
  const [editing, edit] = useState(false);
  const fields = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fields.current?.querySelector("textarea")?.focus(), [editing]);
  const { act, refusal } = useMoves(desk);
  const { question, someone, move, plain } = spark;
  const form = draftForm(desk, SPARK_FORM);
  const draft = sparkDraft(desk);
  const isStranger = move?.type === "keep-guest";
  const isGuest = draft.value.kind === "guest";
  const questionField = {
    ...form.text("question"),
    value: question?.text ?? "",
    onChange: (text: string) =>
      draft.onChange({ ...draft.value, question: text, askedOf: someone?.name ?? "" }),
  };
  function keep() {
    if (move) act(move, { form: form.name, question });
    else if (question) desk.keepQuestion(question, form.name);
  }
  const another = (
    <IconButton icon="again" label="Another spark" repeat onClick={() => redrawSpark(desk)} />
  );
  const asked = question && <Question {...question} />;
  return (
    <div class={styles.root} role="group" aria-label="A spark of ours">
      <div class={styles.row} data-plain={plain || undefined}>
        <div aria-live="polite">
          {someone && !plain ? (
            <PersonLine person={someone} withMotives={isGuest}>
              {asked}
            </PersonLine>
          ) : (
            asked
          )}
        </div>
        {plain && another}
      </div>
      {editing && !plain && (
        <div class="stack" ref={fields}>
          {!isGuest && <SparkField label="The question" {...questionField} />}
          {isStranger &&
            Object.entries(LABELS).map(([key, label]) => (
              <SparkField label={label} {...form.text(key)} />
            ))}
        </div>
      )}
      {!editing && !isGuest && !plain && <BringBack {...questionField} />}
      {refusal}
      {!plain && (
        <div class={styles.tools}>
          <span class="eyebrow">Our spark</span>
          <button type="button" class="plain" onClick={keep}>
            Keep
          </button>
          {another}
          <IconButton
            icon={editing ? "tick" : "pencil"}
            label={editing ? "Done changing the spark" : "Change the spark"}
            onClick={() => edit(!editing)}
          />
          <IconButton icon="close" label="Drop the spark" onClick={() => dropSpark(desk)} />
        </div>
      )}
    </div>
  );
}
