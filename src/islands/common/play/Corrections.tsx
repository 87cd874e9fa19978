import { BY_HAND, type Correction, type Fields } from "../../../rules/corrections.ts";
import type { Desk } from "../../../state/desk.ts";
import { plainOptions, Select, Text } from "../Fields.tsx";
import { formOn } from "../form.ts";
import { MoveButton } from "../MoveButton.tsx";
import { StepCard } from "./StepCard.tsx";

export function Corrections<Game>({
  desk,
  fields,
}: {
  desk: Desk<Game, Correction>;
  fields: Fields;
}) {
  const which = formOn(desk, "correcting");
  const group = which.oneOf("group", Object.keys(fields));
  const labels = fields[group.value]?.map(({ label }) => label) ?? [];
  const label = which.oneOf("label", labels);
  const field = fields[group.value]?.[labels.indexOf(label.value)];
  const form = formOn(desk, `correct ${group.value} ${label.value}`);
  const value = form.text("value", field?.value);
  return (
    <StepCard
      book={desk.book}
      rule={BY_HAND}
      title="Correct by hand"
      asks="Change anything, as you would on paper. The journal notes it."
    >
      <div class="pairs">
        <Select label="Part of the sheet" options={plainOptions(Object.keys(fields))} {...group} />
        <Select label="What to correct" options={plainOptions(labels)} {...label} />
      </div>
      {field?.options ? (
        <Select label="It should say" options={plainOptions(field.options)} {...value} />
      ) : (
        <Text label="It should say" long={field?.hint?.includes("line")} {...value} />
      )}
      {field?.hint && <p class="quiet">{field.hint}</p>}
      <div class="row">
        <MoveButton
          desk={desk}
          class="primary"
          form={form.name}
          move={{ type: "correct", group: group.value, label: label.value, value: value.value }}
        >
          Correct it
        </MoveButton>
      </div>
    </StepCard>
  );
}
