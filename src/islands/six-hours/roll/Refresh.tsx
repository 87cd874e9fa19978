import type { ComponentChildren } from "preact";
import { NEW_INVOCATIONS } from "../../../../content/six-hours/sparks/blanks.ts";
import { suggest } from "../../../state/six-hours/suggest.ts";
import { formOn } from "../../common/form.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Board, Dock, DockRow } from "../../common/stage/parts.tsx";
import { Blank } from "../Blank.tsx";
import { Asides } from "../Asides.tsx";
import type { OnStep } from "../desk.ts";
import { invocationWord } from "../wording.ts";

interface Props extends OnStep {
  /** Says why it is owed. */
  head?: ComponentChildren;
}

/** An Invocation is owed: one that is checked off comes back, or a new one is written. */
export function Refresh({ desk, head, children }: Props) {
  const { invocations } = desk.game;
  const text = formOn(desk, "refresh").text("text");
  const write = { type: "write-invocation", text: text.value } as const;
  const anyUsed = invocations.some(({ used }) => used);
  return (
    <>
      <Board label="An Invocation returns">
        {head}
        {anyUsed && (
          <Tokens legend="Restore an Invocation">
            {invocations.map(
              ({ text, used }, invocation) =>
                used && (
                  <Token
                    label={`Restore ${invocationWord(text)}`}
                    onClick={() => desk.act({ type: "restore", invocation })}
                  >
                    {invocationWord(text)}
                  </Token>
                ),
            )}
          </Tokens>
        )}
        <Blank
          label={anyUsed ? "Or write a new one" : "Write a new Invocation"}
          placeholder="something you can call on for a die"
          suggest={(not) =>
            suggest(NEW_INVOCATIONS, desk.game, {
              not: [not, ...invocations.map(({ text }) => text)].join(),
            })
          }
          onEnter={() => desk.act(write, { form: "refresh" })}
          {...text}
        />
        <Asides>
          <RuleLink book={desk.book} rule="extra-dice#refreshing" />
        </Asides>
      </Board>
      <Dock>
        {children}
        <DockRow>
          <MoveButton desk={desk} move={{ type: "decline" }}>
            Let it pass
          </MoveButton>
          <MoveButton desk={desk} class="primary" form="refresh" move={write}>
            Write it in
          </MoveButton>
        </DockRow>
      </Dock>
    </>
  );
}
