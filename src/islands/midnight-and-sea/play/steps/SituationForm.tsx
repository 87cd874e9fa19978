import { useState } from "preact/hooks";
import { BringBack } from "#islands/kit/fields/TypedWords.tsx";
import { Icon, IconButton } from "#islands/kit/Icon.tsx";
import { Token, TokenGroup, TokenRow } from "#islands/kit/Token.tsx";
import { navigatorOf, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { KINDS, type ListName } from "#rules/midnight-and-sea/lists.ts";
import { earnsBonus } from "#rules/midnight-and-sea/moves/before-situation.ts";
import { otherSide } from "#rules/midnight-and-sea/tables.ts";
import {
  redrawItem,
  redrawQuestion,
  returningItems,
  type Return,
} from "#state/midnight-and-sea/draw-situation.ts";
import { unstruck } from "#state/midnight-and-sea/items.ts";
import type { DeskProps } from "../board/step-context.ts";
import { AimText, Note, StepDrawer } from "../board/step-parts.tsx";
import { SituationText } from "../board/StepBoard.tsx";
import { QuestionText } from "../board/Telling.tsx";
import type { SituationDraft } from "./situation-draft.ts";
import styles from "./SituationForm.module.css";

interface Props extends DeskProps {
  draft: SituationDraft;
}

const CARDS: Record<ListName, { asks: string; one: string }> = {
  People: { asks: "Who", one: "Person" },
  Places: { asks: "Where", one: "Place" },
  Things: { asks: "With what", one: "Thing" },
};

const RETURNS: Record<Return, (name: string) => string> = {
  circled: () => "Circled before",
  "given-up": (name) => `${name} gave up on this`,
  liability: (name) => `${name}'s Liability`,
  asset: (name) => `${name}'s Asset`,
};

/** One list, to pick from. A situation may have several items from it, or none. */
function ListDrawer({ desk, draft, kind, onClose }: Props & { kind: ListName; onClose(): void }) {
  const { game } = desk;
  const { circled, name } = navigatorOf(game);
  const [adding, setAdding] = useState(false);
  const shown = draft.itemsFrom(kind);
  const items = unstruck(voyagerOf(game).setting, kind, game.struck);
  function pick(...picked: string[]) {
    draft.setItems(kind, adding && picked.length ? [...new Set([...shown, ...picked])] : picked);
    onClose();
  }
  return (
    <StepDrawer title={kind} onClose={onClose}>
      <TokenGroup legend={kind} quiet>
        {items.map((item) => (
          <Token
            pressed={shown.includes(item)}
            label={circled.includes(item) ? `${item}, circled` : item}
            onClick={() => pick(item)}
          >
            {circled.includes(item) ? `◯ ${item}` : item}
          </Token>
        ))}
      </TokenGroup>
      {items.some((item) => circled.includes(item)) && (
        <Note>{`An item marked ◯ earns ${name} a die.`}</Note>
      )}
      {shown.length > 0 && (
        <div class={styles.listOptions}>
          <TokenRow>
            <Token pressed={adding} onClick={() => setAdding(!adding)}>
              Add a second
            </Token>
            {draft.items.length > shown.length && (
              <Token onClick={() => pick()}>{`No ${CARDS[kind].one}`}</Token>
            )}
          </TokenRow>
        </div>
      )}
    </StepDrawer>
  );
}

/**
 * The Voyager's need or fear, three items and a question. The Navigator makes the scene of them.
 * A big screen shows them `readOnly`, while the Navigator's phone has the controls.
 */
export function SituationForm({ desk, draft, readOnly }: Props & { readOnly: boolean }) {
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const [picking, setPicking] = useState<ListName | null>(null);
  const { question, text, form } = draft;
  const returning = returningItems(game);

  // However many circled items there are, they earn one die.
  const earner = draft.items.find((item) => earnsBonus(game, [item]));

  function card(kind: ListName) {
    const { asks, one } = CARDS[kind];
    const items = draft.itemsFrom(kind);
    const [reason] = items.flatMap((item) => returning.get(item) ?? []);
    const earns = !!earner && items.includes(earner);
    const history = reason && `${RETURNS[reason](sheet.name)}${earns ? ": +1 die" : ""}`;
    const name = items.join(", ");
    function redraw() {
      const item = redrawItem(game, kind, items);
      if (item) draft.setItems(kind, [item]);
    }
    const face = (
      <>
        <span class="eyebrow">{asks}</span>
        <b key={name}>{name || "—"}</b>
        {history && <small dir="auto">{history}</small>}
      </>
    );
    if (readOnly)
      return (
        <div class={styles.card} data-returning={!!reason || undefined}>
          <p>{face}</p>
        </div>
      );
    return (
      <div class={styles.card} data-returning={!!reason || undefined}>
        <button
          type="button"
          aria-label={[`${asks}: ${name || "none"}`, history, `Pick a ${one}`]
            .filter(Boolean)
            .join(". ")}
          onClick={() => setPicking(kind)}
        >
          {face}
        </button>
        <IconButton icon="again" label={`Draw another ${one}`} repeat onClick={redraw} />
      </div>
    );
  }

  const hasLongWord = draft.items.some((item) => /\S{11}/.test(item));
  const cards = (
    <div class={styles.cards} data-long={hasLongWord || undefined} aria-live="polite">
      {KINDS.filter((kind) => unstruck(setting, kind, game.struck).length).map(card)}
    </div>
  );
  if (readOnly)
    return (
      <>
        <AimText sheet={sheet} side={setting} aim={question.aim} />
        {cards}
        <div class={styles.question} aria-live="polite">
          <QuestionText>{question.text}</QuestionText>
        </div>
      </>
    );

  const otherAim = question.aim === "seeks" ? "shuns" : "seeks";
  return (
    <>
      <div class={styles.aim} aria-live="polite">
        <AimText sheet={sheet} side={setting} aim={question.aim} />
        <IconButton
          icon="again"
          label={otherAim === "seeks" ? "Make it about the need" : "Make it about the fear"}
          repeat
          onClick={() => draft.setQuestion(redrawQuestion(game, question, otherAim))}
        />
      </div>
      {cards}
      <div class={styles.question} aria-live="polite">
        <QuestionText>{question.text}</QuestionText>
        {text.value.trim() ? (
          <SituationText title="The situation" text={text.value} />
        ) : (
          <button
            type="button"
            class="plain"
            data-repeat
            onClick={() => draft.setQuestion(redrawQuestion(game, question, question.aim))}
          >
            <Icon name="spark" /> Another of our questions
          </button>
        )}
      </div>
      {/* What was typed for the other setting, before the Voyager crossed. */}
      <BringBack {...text} field={form.text(`${otherSide(setting)}-text`).field} />
      {picking && (
        <ListDrawer desk={desk} draft={draft} kind={picking} onClose={() => setPicking(null)} />
      )}
    </>
  );
}
