import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { Board, Dock, DockRow } from "#islands/stage/Board.tsx";
import { RuleLink, useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { giftQuestion } from "#state/six-hours/sparks/fixed-questions.ts";
import { heldDangerText } from "#state/six-hours/story/rolls.ts";
import { SparkField } from "../../character/SparkField.tsx";
import { hourForm } from "../forms.ts";
import { Question } from "../journal/Question.tsx";
import { DiscoveryField } from "../panels/AnswerDiscovery.tsx";
import { useOpenPanel } from "../panels/use-panels.ts";
import type { StepProps, StoryDeskProps } from "../props.ts";
import { discoveriesOf, discoveryDraft } from "../sheet/discoveries.ts";
import { StepLinks } from "../StepLinks.tsx";
import { StepHeading } from "./StepHeading.tsx";
import styles from "./BeforeGift.module.css";

const GiftBox = () => (
  <svg class={styles.box} viewBox="0 0 100 80" aria-hidden="true">
    <path class={styles.paper} d="M20 38h60v40H20zM15 26h70v12H15z" />
    <path d="M46 26h8v52h-8z" />
    <path class={styles.bow} d="M50 25C40 2 20 6 27 18c4 6 14 7 23 7s19-1 23-7C80 6 60 2 50 25" />
  </svg>
);

/** The board before the Gift opens: what it is, unanswered questions, held dangers and open threads. */
export function BeforeGift({ desk, children }: StoryDeskProps & StepProps) {
  const { game } = desk;
  const open = useOpenPanel();
  const { act, refusal } = useMoves(desk);
  const { heldDangers, threads = [] } = game;
  const unanswered = discoveriesOf(game).filter(({ answer }) => !answer);
  const question = giftQuestion(desk.save);
  function openGift() {
    for (const discovery of unanswered) {
      const text = discoveryDraft(desk, discovery).value;
      if (text.trim()) act(...discovery.moveFor(text));
    }
    act({ type: "open-gift" }, { form: hourForm(desk).name });
  }
  return (
    <>
      <Board label="Before the Gift">
        <StepHeading picture={<GiftBox />} title="The Gift">
          <p>Once it is open there are no more rolls, only the dice you have kept.</p>
        </StepHeading>
        {children}
        <div class={styles.gift}>
          <Question text={question.text} />
          <SparkField
            label="What the Gift is"
            placeholder="Say what it is"
            prose
            value={desk.answerTo(question)}
            onChange={(text) => desk.answer(question, text)}
          />
        </div>
        {heldDangers.length > 0 && (
          <TokenGroup legend="These strike as it opens">
            {heldDangers.map((text) => (
              <Token bad onClick={() => open({ name: "danger", text })}>
                {heldDangerText(text)}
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
        {unanswered.length > 0 && <p class="quiet">Answer what you like, and leave the rest.</p>}
        {unanswered.map((discovery) => (
          <DiscoveryField key={discovery.id} desk={desk} discovery={discovery} />
        ))}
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
