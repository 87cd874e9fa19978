import type { Switch } from "../../rules/switches.ts";
import { More } from "./Fields.tsx";
import type { Bound } from "./form.ts";
import { Token, Tokens } from "./kit/Token.tsx";

interface Props<Set extends Record<string, boolean>> extends Bound<Set> {
  switches: Partial<Record<keyof Set, Switch>>;
}

export function SwitchList<Set extends Record<string, boolean>>({
  switches,
  value,
  onChange,
}: Props<Set>) {
  return (
    <More summary="Other readings of the rules">
      {Object.entries(switches as Record<string, Switch>).map(([key, { question, readings }]) => (
        <Tokens legend={question}>
          {readings.map((reading, at) => (
            <Token
              pressed={!!value[key] === at > 0}
              onClick={() => onChange({ ...value, [key]: at > 0 })}
            >
              {reading}
            </Token>
          ))}
        </Tokens>
      ))}
    </More>
  );
}
