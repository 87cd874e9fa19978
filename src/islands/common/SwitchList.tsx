import type { Switch } from "../../rules/switches.ts";
import { More, Select } from "./Fields.tsx";
import { propertyOf, type Bound } from "./form.ts";

interface Props<Set extends Record<string, boolean>> extends Bound<Set> {
  switches: Partial<Record<keyof Set, Switch>>;
}

export function SwitchList<Set extends Record<string, boolean>>({ switches, ...set }: Props<Set>) {
  return (
    <More summary="Other readings of the rules">
      {Object.entries(switches as Record<string, Switch>).map(([key, { question, readings }]) => (
        <Select<boolean>
          label={question}
          options={readings.map((reading, at) => [at > 0, reading])}
          {...propertyOf(set, key)}
        />
      ))}
    </More>
  );
}
