import { bindMembership, draftForm } from "#islands/kit/fields/binding.ts";
import { Token, TokenRow } from "#islands/kit/Token.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import {
  awardPool,
  RECEIVERS,
  seatOfReceiver,
  type Receiver,
} from "#rules/midnight-and-sea/moves/audience.ts";
import { otherSide, SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { joinWithAnd, nDice } from "#rules/words.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { SideName } from "../../character/sheet/SideName.tsx";
import { useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { Cards, DockHint, Note } from "../board/step-parts.tsx";
import { StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import styles from "./AudienceStep.module.css";

const REASONS: Record<Receiver, string> = {
  navigator: "vivid, hard choices",
  voyager: "a strong reaction",
};

/** One screen for every Audience member whom this device acts for. */
export function AudienceStep({ desk }: DeskProps) {
  const { game } = desk;
  const { holds, may } = useSeatAccess(game);
  const { act, refusal } = useMoves(desk);
  const form = draftForm(desk, FORMS.awards(game));
  const givers = game.waiting.filter(holds);
  const others = game.waiting.filter((seat) => !holds(seat));
  const nameAt = (seat: number) => playerAt(game, seat).name;
  const ticked = (receiver: Receiver) => form.someOf(receiver, givers);
  const count = RECEIVERS.flatMap((receiver) => ticked(receiver).value).length;

  function give() {
    const die = (seat: number, receiver: Receiver) =>
      ticked(receiver).value.includes(seat) ? awardPool(game, receiver) : null;
    const awards = givers.map((seat) => ({
      seat,
      navigator: die(seat, "navigator"),
      voyager: die(seat, "voyager"),
    }));
    const given = awards.filter(({ navigator, voyager }) => navigator || voyager);
    if (others.length) awards.every((award) => act({ type: "award", ...award }).ok);
    else act({ type: "awards", given }, { form: form.name });
  }

  function heading(receiver: Receiver) {
    const side = awardPool(game, receiver);
    const name = nameAt(seatOfReceiver(game, receiver));
    const move = { type: "receive", receiver, side: otherSide(side) } as const;
    return (
      <div class={styles.receiver}>
        <b dir="auto">{name}</b>
        <small>{`for ${REASONS[receiver]}`}</small>
        {may(move) && (
          <button
            type="button"
            class="plain"
            aria-label={`${name} takes dice into the ${SETTINGS[side].label} pool. Change`}
            onClick={() => act(move)}
          >
            <SideName
              side={side}
              suffix={` pool ${playerAt(game, seatOfReceiver(game, receiver)).sheet[side].pool}`}
            />
          </button>
        )}
      </div>
    );
  }

  function giver(seat: number, receiver: Receiver) {
    const { value, onChange } = bindMembership(ticked(receiver), seat);
    return (
      <Token
        label={`${nameAt(seat)} gives ${nameAt(seatOfReceiver(game, receiver))} a die`}
        pressed={value}
        onClick={() => onChange(!value)}
      >
        {nameAt(seat)}
      </Token>
    );
  }

  return (
    <>
      <StepBoard desk={desk} label="The Audience gives its awards">
        <StepPrompt desk={desk}>Audience, who earned a die?</StepPrompt>
        {givers.length > 0 && <Note>Say what you loved, and tap your name to give one.</Note>}
        <Cards class={styles.root}>
          {RECEIVERS.map((receiver) => (
            <div>
              {heading(receiver)}
              <TokenRow>{givers.map((seat) => giver(seat, receiver))}</TokenRow>
            </div>
          ))}
        </Cards>
        {refusal}
      </StepBoard>
      <StepDock desk={desk} waits={false}>
        {givers.length > 0 ? (
          <button type="button" class="primary" onClick={give}>
            {count ? `Give ${nDice(count)}` : "Pass"}
          </button>
        ) : (
          <DockHint>{`Waiting for ${joinWithAnd(others.map(nameAt))}`}</DockHint>
        )}
        {!givers.length && may({ type: "awards", given: [] }) && (
          <button type="button" onClick={() => act({ type: "awards", given: [] })}>
            Move on
          </button>
        )}
      </StepDock>
    </>
  );
}
