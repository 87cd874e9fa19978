import { useState } from "preact/hooks";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { BringBack } from "#islands/kit/fields/TypedWords.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import { detailsOf } from "#rules/six-hours/moves/guests.ts";
import { Mask } from "../../character/Mask.tsx";
import { SparkField } from "../../character/SparkField.tsx";
import { WantAndSecret } from "../cast/WantAndSecret.tsx";
import type { StoryDeskProps } from "../props.ts";
import { dropSpark, sparkDraft, sparkGuest, sparkTwist } from "./spark-draft.ts";
import styles from "./SparkCard.module.css";

const LABELS = {
  name: "Name",
  pronouns: "Pronouns",
  station: "Station",
  want: "Wants",
  secret: "Secretly",
};

/** A suggestion in the journal, which the player can keep, edit, redraw or drop. */
export function SparkCard({ desk }: StoryDeskProps) {
  const [editing, edit] = useState(false);
  const { act, refusal } = useMoves(desk);
  const form = draftForm(desk, "spark");
  const { value: spark, onChange } = sparkDraft(desk);
  const { name, pronouns, station, askedOf } = spark;
  const currentName = name.trim() || askedOf;
  const question = askedOf ? spark.question.replaceAll(askedOf, () => currentName) : spark.question;
  const questionField = {
    ...form.text("question"),
    value: question,
    onChange: (question: string) => onChange({ ...spark, question, askedOf: currentName }),
  };
  const isGuest = spark.kind === "guest";
  const stranger = !castMembers(desk.game).some((one) => one.name === name.trim());

  function keep() {
    const guest = { name, pronouns, ...detailsOf(spark), lover: false };
    const last = { form: form.name };
    if (stranger && !act({ type: "keep-guest", guest }, question ? {} : last).ok) return;
    if (question || !stranger) act({ type: "aside", text: question, story: true }, last);
  }
  return (
    <div class={styles.root} role="group" aria-label="A spark of ours">
      <div class={styles.words} aria-live="polite">
        <Mask name={spark.mask || name} />
        <div>
          <p dir="auto">
            <b>{name}</b>
            <span>{station && `, ${station}`}</span>
          </p>
          {isGuest ? (
            <WantAndSecret details={spark} />
          ) : (
            <i class={styles.question} dir="auto">
              {question}
            </i>
          )}
        </div>
      </div>
      {editing && (
        <div class="stack">
          {!isGuest && <SparkField label="The question" {...questionField} />}
          {stranger &&
            Object.entries(LABELS).map(([key, label]) => (
              <SparkField label={label} {...form.text(key)} />
            ))}
        </div>
      )}
      {!editing && !isGuest && <BringBack {...questionField} />}
      {refusal}
      <div class={styles.tools}>
        <span class="eyebrow">Our spark</span>
        <button type="button" class="plain" onClick={keep}>
          Keep
        </button>
        <IconButton
          icon="again"
          label="Another spark"
          repeat
          onClick={() => (isGuest ? sparkGuest : sparkTwist)(desk)}
        />
        <IconButton
          icon={editing ? "tick" : "pencil"}
          label={editing ? "Done changing the spark" : "Change the spark"}
          onClick={() => edit(!editing)}
        />
        <IconButton icon="close" label="Drop the spark" onClick={() => dropSpark(desk)} />
      </div>
    </div>
  );
}
