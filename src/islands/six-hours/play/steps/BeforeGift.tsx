import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { Board, Dock, DockRow } from "#islands/stage/Board.tsx";
import { RuleLink, useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { rivalIn } from "#rules/six-hours/cast-members.ts";
import { Mask } from "../../character/Mask.tsx";
import { hourForm } from "../forms.ts";
import { DiscoveryField } from "../panels/AnswerDiscovery.tsx";
import { useOpenPanel } from "../panels/use-panels.ts";
import type { StepProps } from "../props.ts";
import { discoveriesOf, discoveryDraft } from "../sheet/discoveries.ts";
import { StepLinks } from "../StepLinks.tsx";
import { StepHeading } from "./StepHeading.tsx";

/** The board before the Gift opens: unanswered questions, held dangers and open threads. */
export function BeforeGift({ desk, children }: StepProps) {
  const { game } = desk;
  const open = useOpenPanel();
  const { act, refusal } = useMoves(desk);
  const { heldDangers, threads = [] } = game;
  const unanswered = discoveriesOf(game).filter(({ answer }) => !answer);
  const rival = rivalIn(game);
  function openGift() {
    for (const discovery of unanswered) {
      const text = discoveryDraft(desk, discovery).value;
      if (text.trim()) act(...discovery.moveFor(text));
    }
    act({ type: "open-gift" }, { form: hourForm(desk).name });
  }
  const fields = (forGift: boolean) =>
    unanswered.map(
      (discovery) =>
        discovery.forGift === forGift && (
          <DiscoveryField key={discovery.id} desk={desk} discovery={discovery} />
        ),
    );
  return (
    <>
      <Board label="Before the Gift">
        <StepHeading
          picture={<Mask name={rival?.mask || rival?.name || ""} />}
          title="Before the Gift"
        >
          <p>Once it is open there are no more rolls, only the dice you have kept.</p>
        </StepHeading>
        {children}
        {fields(true)}
        {heldDangers.length > 0 && (
          <TokenGroup legend="These strike as it opens">
            {heldDangers.map((text) => (
              <Token bad onClick={() => open({ name: "danger", text })}>
                {text}
              </Token>
            ))}
          </TokenGroup>
        )}
        {threads.length > 0 && (
          <TokenGroup legend="Still open">
            {threads.map((text) => (
              <Token onClick={() => open({ name: "thread", text })}>{text}</Token>
            ))}
          </TokenGroup>
        )}
        {fields(false)}
        <StepLinks>
          <RuleLink gameId={desk.gameId} rule="hours#midnight" />
        </StepLinks>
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
