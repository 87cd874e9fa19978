import { useState } from "preact/hooks";
import { bindProperty, type Binding } from "#islands/kit/fields/binding.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import type { Person } from "#rules/six-hours/cast.ts";
import { drawName, pronounsOf } from "#state/six-hours/random-hero.ts";
import { SparkField } from "./SparkField.tsx";
import castFieldsStyles from "./CastFields.module.css";

const PRONOUNS = ["she/her", "he/him", "they/them"];

export function PersonFields<T extends Person>({
  whose,
  ...person
}: Binding<T> & { whose: string }) {
  const { value, onChange } = person;
  const [typing, setTyping] = useState(false);
  const other = typing || (!!value.pronouns && !PRONOUNS.includes(value.pronouns));
  function pick(pronouns: string) {
    setTyping(false);
    onChange({ ...value, pronouns });
  }
  return (
    <div class={castFieldsStyles.person}>
      <SparkField
        label={`${whose} name`}
        placeholder="write it, or take a spark"
        suggest={() => drawName(value)}
        onSpark={(name) =>
          onChange({ ...value, name, pronouns: value.pronouns || pronounsOf(name) })
        }
        {...bindProperty(person, "name")}
      />
      <TokenGroup legend={`${whose} pronouns`} quiet>
        {PRONOUNS.map((set) => (
          <Token pressed={!other && set === value.pronouns} onClick={() => pick(set)}>
            {set}
          </Token>
        ))}
        <Token pressed={other} onClick={() => setTyping(true)}>
          other
        </Token>
      </TokenGroup>
      {other && (
        <SparkField
          label={`${whose} own pronouns`}
          placeholder="such as xe/xem/xyr"
          {...bindProperty(person, "pronouns")}
          onChange={(pronouns) => {
            setTyping(true);
            onChange({ ...value, pronouns });
          }}
        />
      )}
    </div>
  );
}
