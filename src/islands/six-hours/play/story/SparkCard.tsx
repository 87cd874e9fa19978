import { useState } from "preact/hooks";
import { looksOf } from "../../../../rules/six-hours/guests.ts";
import { formOn } from "../../../common/form.ts";
import { IconButton } from "../../../common/kit/Icon.tsx";
import { useActing } from "../../../common/Refused.tsx";
import { companyOf } from "../../../../rules/six-hours/company.ts";
import { Blank } from "../../Blank.tsx";
import type { OnStage } from "../../desk.ts";
import { Mask } from "../../Mask.tsx";
import { GuestLines } from "../GuestLines.tsx";
import { dropSpark, sparkGuest, sparkOn, sparkTwist } from "./spark.ts";
import "./SparkCard.css";

const LABELS = {
  name: "Name",
  pronouns: "Pronouns",
  station: "Station",
  want: "Wants",
  secret: "Secretly",
};

/** A suggestion lying in the story: keep it, change it, draw another, or brush it off. */
export function SparkCard({ desk }: OnStage) {
  const [editing, edit] = useState(false);
  const { act, refusal } = useActing(desk);
  const form = formOn(desk, "spark");
  const { value: spark, onChange } = sparkOn(desk);
  const { name, pronouns, station, askedOf } = spark;
  const called = name.trim() || askedOf;
  const question = askedOf ? spark.question.replaceAll(askedOf, () => called) : spark.question;
  const isGuest = spark.kind === "guest";
  const stranger = !companyOf(desk.game).some((one) => one.name === name.trim());

  function keep() {
    const guest = { name, pronouns, ...looksOf(spark), lover: false };
    const last = { form: form.name };
    if (stranger && !act({ type: "keep-guest", guest }, question ? {} : last).ok) return;
    if (question || !stranger) act({ type: "aside", text: question, story: true }, last);
  }
  return (
    <div class="spark-card" role="group" aria-label="A spark of ours">
      <div class="spark-card-words" aria-live="polite">
        <Mask name={spark.mask || name} />
        <div>
          <p dir="auto">
            <b>{name}</b>
            <span>{station && `, ${station}`}</span>
          </p>
          {isGuest ? <GuestLines looks={spark} /> : <i dir="auto">{question}</i>}
        </div>
      </div>
      {editing && (
        <div class="stack">
          {!isGuest && (
            <Blank
              label="The question"
              value={question}
              onChange={(question) => onChange({ ...spark, question, askedOf: called })}
            />
          )}
          {stranger &&
            Object.entries(LABELS).map(([key, label]) => (
              <Blank label={label} {...form.text(key)} />
            ))}
        </div>
      )}
      {refusal}
      <div class="spark-card-tools">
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
