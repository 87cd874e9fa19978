import { useState } from "preact/hooks";
import type { Person } from "../../../rules/six-hours/cast.ts";
import { drawName, pronounsOf } from "../../../state/six-hours/surprise.ts";
import { propertyOf, type Bound } from "../../common/form.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Blank } from "../Blank.tsx";

const PRONOUNS = ["she/her", "he/him", "they/them"];

export function PersonFields<T extends Person>({ whose, ...person }: Bound<T> & { whose: string }) {
  const { value, onChange } = person;
  const [typing, setTyping] = useState(false);
  const other = typing || (!!value.pronouns && !PRONOUNS.includes(value.pronouns));
  function pick(pronouns: string) {
    setTyping(false);
    onChange({ ...value, pronouns });
  }
  return (
    <div class="cast-person">
      <Blank
        label={`${whose} name`}
        placeholder="write it, or take a spark"
        suggest={() => drawName(value)}
        onSpark={(name) =>
          onChange({ ...value, name, pronouns: value.pronouns || pronounsOf(name) })
        }
        {...propertyOf(person, "name")}
      />
      <Tokens legend={`${whose} pronouns`} quiet>
        {PRONOUNS.map((set) => (
          <Token pressed={!other && set === value.pronouns} onClick={() => pick(set)}>
            {set}
          </Token>
        ))}
        <Token pressed={other} onClick={() => setTyping(true)}>
          other
        </Token>
      </Tokens>
      {other && (
        <Blank
          label={`${whose} own pronouns`}
          placeholder="such as xe/xem/xyr"
          value={value.pronouns}
          onChange={(pronouns) => {
            setTyping(true);
            onChange({ ...value, pronouns });
          }}
        />
      )}
    </div>
  );
}
