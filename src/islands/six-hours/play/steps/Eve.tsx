import { rivalIn } from "../../../../rules/six-hours/company.ts";
import { Token, Tokens } from "../../../common/kit/Token.tsx";
import { RuleLink, useActing } from "../../../common/Refused.tsx";
import { Board, Dock, DockRow } from "../../../common/stage/parts.tsx";
import { Asides } from "../../Asides.tsx";
import type { OnDesk } from "../../desk.ts";
import { Mask } from "../../Mask.tsx";
import { blanksOf, textFor } from "../blanks.ts";
import { useOpen } from "../panel.ts";
import { later } from "../panels/later.tsx";
import { Head } from "./Head.tsx";

/** The last breath before the Gift: what it will settle, and every thread that still hangs. */
export function Eve({ desk }: OnDesk) {
  const { game } = desk;
  const open = useOpen();
  const { act, refusal } = useActing(desk);
  const { heldDangers, threads = [] } = game;
  const blanks = blanksOf(game).filter(({ answer }) => !answer);
  const rival = rivalIn(game);
  function openGift() {
    for (const blank of blanks) {
      const text = textFor(desk, blank).value;
      if (text.trim()) act(...blank.fill(text));
    }
    act({ type: "open-gift" });
  }
  const lines = (forGift: boolean) =>
    later(({ BlankLine }) =>
      blanks.map((blank) => blank.forGift === forGift && <BlankLine desk={desk} blank={blank} />),
    );
  return (
    <>
      <Board label="Before the Gift">
        <Head picture={<Mask name={rival?.mask || rival?.name || ""} />} title="Before the Gift">
          <p>Once it is open there are no more rolls, only the dice you have kept.</p>
        </Head>
        {lines(true)}
        {heldDangers.length > 0 && (
          <Tokens legend="These strike as it opens">
            {heldDangers.map((text, at) => (
              <Token bad onClick={() => open({ name: "danger", at })}>
                {text}
              </Token>
            ))}
          </Tokens>
        )}
        {threads.length > 0 && (
          <Tokens legend="Still open">
            {threads.map((text, at) => (
              <Token onClick={() => open({ name: "thread", at })}>{text}</Token>
            ))}
          </Tokens>
        )}
        {lines(false)}
        <Asides>
          <RuleLink book={desk.book} rule="hours#midnight" />
        </Asides>
      </Board>
      <Dock>
        {refusal}
        <DockRow>
          <button type="button" onClick={() => open(null)}>
            Not yet
          </button>
          <button type="button" class="primary" onClick={openGift}>
            Open the Gift
          </button>
        </DockRow>
      </Dock>
    </>
  );
}
