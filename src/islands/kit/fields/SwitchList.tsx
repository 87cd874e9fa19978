import type { Switch } from "#rules/switches.ts";
import { Token, TokenGroup } from "../Token.tsx";
import type { Binding } from "./binding.ts";
import { Disclosure } from "./Fields.tsx";

interface Props<Set extends Record<string, boolean>> extends Binding<Set> {
  switches: Partial<Record<keyof Set, Switch>>;
}

export function SwitchList<Set extends Record<string, boolean>>({
  switches,
  value,
  onChange,
}: Props<Set>) {
  return (
    <Disclosure summary="Other readings of the rules">
      {Object.entries(switches as Record<string, Switch>).map(([key, { question, readings }]) => (
        <TokenGroup legend={question}>
          {readings.map((reading, at) => (
            <Token
              pressed={!!value[key] === at > 0}
              onClick={() => onChange({ ...value, [key]: at > 0 })}
            >
              {reading}
            </Token>
          ))}
        </TokenGroup>
      ))}
    </Disclosure>
  );
}
