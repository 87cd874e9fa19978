import { useState } from "preact/hooks";
import { useDemoDesk } from "#islands/demo/use-demo-desk.ts";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { DiceField } from "#islands/kit/fields/DiceField.tsx";
import { Disclosure } from "#islands/kit/fields/Fields.tsx";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { PracticeTool } from "#islands/tools/PracticeTool.tsx";
import { usePracticeDesk } from "#islands/tools/use-practice-desk.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { play } from "#rules/six-hours/play.ts";
import { SWITCHES, type Switches } from "#rules/six-hours/switches.ts";
import { giftAdapter } from "#state/six-hours/practice/adapters.ts";
import { practice } from "#state/six-hours/practice/store.ts";
import { EndingPreview } from "../play/gift/EndingPreview.tsx";
import { GiftBoard } from "../play/gift/GiftBoard.tsx";
import { dealtGift, designersGift } from "./sample-gifts.ts";
import styles from "./GiftResolver.module.css";

const SAMPLE_GIFTS = { "The designer’s": designersGift, "Deal some": dealtGift };
const { giftNeedsFive, mayLeaveStanding } = SWITCHES;

export function GiftResolver() {
  const own = usePracticeDesk(giftAdapter);
  const loaned = useDemoDesk("six-hours", play, own.game);
  const [loan, setLoan] = useState<string | null>(null);
  const desk = loan ? loaned : own;

  function borrow(name: string, giftOf: (own: Game) => Game) {
    loaned.restartFrom(giftOf(own.game));
    setLoan(name);
  }
  function read(switches: Switches) {
    practice.change({ switches });
    loaned.restartFrom({ ...loaned.game, switches });
  }
  return (
    <PracticeTool
      title="Gift resolver"
      store={practice}
      resetLabel="Clear my own choices"
      reset={() => ({ gift: null })}
    >
      <TokenGroup legend="Whose dice">
        <Token pressed={!loan} onClick={() => setLoan(null)}>
          Mine
        </Token>
        {Object.entries(SAMPLE_GIFTS).map(([name, giftOf]) => (
          <Token pressed={loan === name} onClick={() => borrow(name, giftOf)}>
            {name}
          </Token>
        ))}
      </TokenGroup>
      {!desk.game.reserve.length && (
        <p class="quiet">You have banked nothing yet. Deal some dice, or type in your own below.</p>
      )}
      <div class={styles.root} ref={useDiceFlight<HTMLDivElement>(desk.events)}>
        <GiftBoard key={loan && loaned.restarts} desk={desk}>
          <EndingPreview desk={desk} />
        </GiftBoard>
      </div>
      {!loan && (
        <Disclosure summary="Type in other dice">
          <DiceField
            label="Your reserve"
            value={own.game.reserve}
            onChange={(reserve) => practice.change({ reserve, gift: null })}
          />
          <DiceField
            label="The Rival's reserve"
            value={own.game.rivalReserve}
            onChange={(rivalReserve) => practice.change({ rivalReserve, gift: null })}
          />
        </Disclosure>
      )}
      <SwitchList
        switches={{ giftNeedsFive, mayLeaveStanding }}
        value={own.game.switches}
        onChange={read}
      />
    </PracticeTool>
  );
}
