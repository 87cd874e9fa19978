import { useState } from "preact/hooks";
import type { Game } from "../../rules/six-hours/game.ts";
import { play } from "../../rules/six-hours/play.ts";
import { SWITCHES, type Switches } from "../../rules/six-hours/switches.ts";
import { giftScene } from "../../state/six-hours/practice-scenes.ts";
import { practice } from "../../state/six-hours/practice.ts";
import { useScene } from "../common/demo/scene.ts";
import { DiceField } from "../common/DiceField.tsx";
import { More } from "../common/Fields.tsx";
import { Token, Tokens } from "../common/kit/Token.tsx";
import { useTravel } from "../common/kit/travel.tsx";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { SwitchList } from "../common/SwitchList.tsx";
import { usePractice } from "../common/use-practice.ts";
import { Forecast } from "./gift/Forecast.tsx";
import { GiftBoard } from "./gift/GiftBoard.tsx";
import { dealtGift, designersGift } from "./practice/loaned-dice.ts";
import "./GiftResolver.css";

const LOANS = { "The designer’s": designersGift, "Deal some": dealtGift };
const { giftNeedsFive, mayLeaveStanding } = SWITCHES;

export function GiftResolver() {
  const own = usePractice(giftScene);
  const loaned = useScene("six-hours", play, own.game);
  const [loan, setLoan] = useState<string | null>(null);
  const desk = loan ? loaned : own;

  function borrow(name: string, giftOf: (own: Game) => Game) {
    loaned.recast(giftOf(own.game));
    setLoan(name);
  }
  function read(switches: Switches) {
    practice.change({ switches });
    loaned.recast({ ...loaned.game, switches });
  }
  return (
    <PracticeIsland
      title="Gift resolver"
      store={practice}
      resetLabel="Clear my own choices"
      reset={() => ({ gift: null })}
    >
      <Tokens legend="Whose dice">
        <Token pressed={!loan} onClick={() => setLoan(null)}>
          Mine
        </Token>
        {Object.entries(LOANS).map(([name, giftOf]) => (
          <Token pressed={loan === name} onClick={() => borrow(name, giftOf)}>
            {name}
          </Token>
        ))}
      </Tokens>
      {!desk.game.reserve.length && (
        <p class="quiet">You have banked nothing yet. Deal some dice, or type in your own below.</p>
      )}
      <div class="gift-resolver" ref={useTravel<HTMLDivElement>(desk.events)}>
        <GiftBoard key={loan && loaned.takes} desk={desk}>
          <Forecast desk={desk} />
        </GiftBoard>
      </div>
      {!loan && (
        <More summary="Type in other dice">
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
        </More>
      )}
      <SwitchList
        switches={{ giftNeedsFive, mayLeaveStanding }}
        value={own.game.switches}
        onChange={read}
      />
    </PracticeIsland>
  );
}
