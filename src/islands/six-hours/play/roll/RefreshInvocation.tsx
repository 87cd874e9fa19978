import type { ComponentChildren } from "preact";
import { NEW_INVOCATIONS } from "#data/six-hours/suggestions.data.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { Board, Dock, DockRow } from "#islands/stage/Board.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleButton } from "#islands/stage/controls/RefusalMessage.tsx";
import { suggest } from "#state/six-hours/suggest.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { formFor } from "../forms.ts";
import type { StepProps } from "../props.ts";
import { invocationLabel } from "./labels.ts";

interface Props extends StepProps {
  /** Says why the player gets an Invocation. */
  heading?: ComponentChildren;
}

/** The refresh step: the player restores a used Invocation, or writes a new one. */
export function RefreshInvocation({ desk, heading, children }: Props) {
  const { invocations } = desk.game;
  const form = formFor(desk, "refresh");
  const text = form.text("text");
  const write = { type: "write-invocation", text: text.value } as const;
  const anyUsed = invocations.some(({ used }) => used);
  return (
    <>
      <Board label="An Invocation returns">
        {heading}
        {anyUsed && (
          <TokenGroup legend="Restore an Invocation">
            {invocations.map(
              ({ text, used }, invocation) =>
                used && (
                  <Token
                    label={`Restore ${invocationLabel(text)}`}
                    onClick={() => desk.act({ type: "restore", invocation }, { form: form.name })}
                  >
                    {invocationLabel(text)}
                  </Token>
                ),
            )}
          </TokenGroup>
        )}
        <SparkField
          label={anyUsed ? "Or write a new one" : "Write a new Invocation"}
          placeholder="something you can call on for a die"
          suggest={(not) =>
            suggest(
              NEW_INVOCATIONS,
              desk.game,
              [not, ...invocations.map(({ text }) => text)].join(),
            )
          }
          onEnter={() => desk.act(write, { form: form.name })}
          {...text}
        />
        {children}
      </Board>
      <Dock>
        <DockRow>
          <RuleButton gameId={desk.gameId} rule="extra-dice#refreshing" />
          <MoveButton desk={desk} form={form.name} move={{ type: "decline" }}>
            Let it pass
          </MoveButton>
          <MoveButton desk={desk} class="primary" form={form.name} move={write}>
            Write it in
          </MoveButton>
        </DockRow>
      </Dock>
    </>
  );
}
