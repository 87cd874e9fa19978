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
import { GiftBoard } from "../play/gift/GiftBoard.tsx";
import {
  dealtGift,
  designersGift,
  storeTypedDice,
  typedGift,
  type Reserves,
} from "./sample-gifts.ts";
import styles from "./GiftResolver.module.css";

type DiceSource = "own" | "designer" | "dealt" | "typed";

const { giftNeedsFive, mayLeaveStanding } = SWITCHES;

export function GiftResolver() {
  const own = usePracticeDesk(giftAdapter);
  // Any dice but the reader's own are played on a desk that stores nothing.
  const sample = useDemoDesk("six-hours", play, own.game);
  const [source, setSource] = useState<DiceSource>("own");
  const desk = source === "own" ? own : sample;
  const typed = typedGift(own);

  function showSample(from: DiceSource, game: Game) {
    sample.restartFrom(game);
    setSource(from);
  }
  function typeDice(change: Partial<Reserves>) {
    const game = { ...desk.game, ...change, gift: null };
    storeTypedDice(own, game);
    showSample("typed", game);
  }
  function setSwitches(switches: Switches) {
    practice.change({ switches });
    sample.restartFrom({ ...sample.game, switches });
  }
  return (
    <PracticeTool
      title="Gift resolver"
      store={practice}
      resetLabel="Clear my own choices"
      reset={() => ({ gift: null })}
    >
      <TokenGroup legend="Whose dice">
        <Token pressed={source === "own"} onClick={() => setSource("own")}>
          Mine
        </Token>
        <Token
          pressed={source === "designer"}
          onClick={() => showSample("designer", designersGift(own.game))}
        >
          The designer’s
        </Token>
        <Token
          pressed={source === "dealt"}
          onClick={() => showSample("dealt", dealtGift(own.game))}
        >
          Deal some
        </Token>
        {typed && (
          <Token pressed={source === "typed"} onClick={() => showSample("typed", typed)}>
            Typed in
          </Token>
        )}
      </TokenGroup>
      {!desk.game.reserve.length && (
        <p class="quiet">You have banked nothing yet. Deal some dice, or type in your own below.</p>
      )}
      <div class={styles.root} ref={useDiceFlight<HTMLDivElement>(desk.events)}>
        <GiftBoard key={source === "own" ? source : sample.restarts} desk={desk} />
      </div>
      {(source === "own" || source === "typed") && (
        <Disclosure summary="Type in other dice">
          <DiceField
            label="Your reserve"
            value={desk.game.reserve}
            onChange={(reserve) => typeDice({ reserve })}
          />
          <DiceField
            label="The Rival's reserve"
            value={desk.game.rivalReserve}
            onChange={(rivalReserve) => typeDice({ rivalReserve })}
          />
        </Disclosure>
      )}
      <SwitchList
        switches={{ giftNeedsFive, mayLeaveStanding }}
        value={own.game.switches}
        onChange={setSwitches}
      />
    </PracticeTool>
  );
}
