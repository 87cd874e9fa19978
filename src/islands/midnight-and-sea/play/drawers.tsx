import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { RuleLink, useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { joinWithAnd } from "#rules/words.ts";
import { url } from "#site.ts";
import { characterFragment } from "#state/character-link.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { strikeMove } from "#state/midnight-and-sea/struck.ts";
import { introductionOf } from "#state/midnight-and-sea/cues.ts";
import { DreamerCard } from "./board/DreamerCard.tsx";
import { NewEntryDrawers } from "./board/NewEntryDrawers.tsx";
import { SeatSheet } from "./board/SeatSheet.tsx";
import { Unscaled } from "./board/step-parts.tsx";
import { QuestionText } from "./board/Telling.tsx";
import { OptionalRules, StruckItems } from "./setup/TableOptions.tsx";

interface Props {
  desk: StoryDesk<Game, Move>;
  onClose(): void;
}

/** Any seat's sheet, to read or to spend its pool dice on. */
export function SheetDrawer({ desk, first, onClose }: Props & { first: number }) {
  const [seat, setSeat] = useState(first);
  const [meeting, setMeeting] = useState(false);
  const { sheet, circled, suspended } = playerAt(desk.game, seat);
  return (
    <Drawer title={`${sheet.name}'s sheet`} onClose={onClose}>
      <TokenGroup legend="Whose sheet" quiet>
        {desk.game.players.map(({ name }, one) => (
          <Token pressed={one === seat} onClick={() => setSeat(one)}>
            {name}
          </Token>
        ))}
      </TokenGroup>
      {meeting && (
        <Drawer title={sheet.name} onClose={() => setMeeting(false)}>
          <Unscaled>
            <DreamerCard sheet={sheet} />
            <QuestionText>{introductionOf(desk.game, seat).text}</QuestionText>
          </Unscaled>
        </Drawer>
      )}
      <NewEntryDrawers desk={desk}>
        <SeatSheet key={seat} desk={desk} seat={seat} />
      </NewEntryDrawers>
      {suspended && <p class="quiet">{`Waiting in Midnight: ${joinWithAnd(suspended.items)}.`}</p>}
      {circled.length > 0 && <p class="quiet">{`Circled: ${joinWithAnd(circled)}.`}</p>}
      <button type="button" onClick={() => setMeeting(true)}>{`Meet ${sheet.name}`}</button>
      <a
        class="button plain"
        target="_blank"
        href={url(`${desk.gameId}/sheet/`) + characterFragment(desk.gameId, sheet)}
      >
        Print or share this character
      </a>
    </Drawer>
  );
}

export function OptionsDrawer({ desk, onClose }: Props) {
  const { switches, struck = [] } = desk.game;
  const { act, refusal } = useMoves(desk);
  return (
    <Drawer title="What the table agrees" onClose={onClose}>
      <OptionalRules switches={switches} onSet={(rule, on) => act({ type: "option", rule, on })} />
      {refusal}
      <StruckItems struck={struck} onSet={(item, on) => act(strikeMove(desk.game, item, on))} />
    </Drawer>
  );
}

export function EndEarlyDrawer({ desk, onClose }: Props) {
  const { act, refusal } = useMoves(desk);
  return (
    <Drawer title="End the game early" onClose={onClose}>
      <p>
        Any stake goes back, and everyone tells their epilogue.{" "}
        <RuleLink gameId={desk.gameId} rule="ending#epilogue" />
      </p>
      {refusal}
      <button
        type="button"
        class="primary"
        onClick={() => act({ type: "end-early" }).ok && onClose()}
      >
        We all agree: go to the epilogues
      </button>
    </Drawer>
  );
}
