import { useContext } from "preact/hooks";
import { navigatorSeat, playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import type { Interlude } from "#rules/midnight-and-sea/telling.ts";
import type { Rule } from "#rules/move.ts";
import type { Cue } from "#state/midnight-and-sea/cues.ts";
import { DreamerCard } from "../board/DreamerCard.tsx";
import { RolledDice } from "../board/RollResult.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { Headline, Note } from "../board/step-parts.tsx";
import { StepBoard } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import { Telling } from "../board/Telling.tsx";
import styles from "./InterludeStep.module.css";

interface Props extends DeskProps {
  interlude: Interlude;
  cue: Cue;
}

interface Wording {
  /** The board's name, after the speaker's. */
  asks: string;
  lead: string;
  headline: string;
  note?: string;
  rule: Rule;
}

function wordingOf(game: Game, { type, seat, side, item = "", slot = 0 }: Interlude): Wording {
  const { sheet } = playerAt(game, seat);
  const receiver = playerAt(game, navigatorSeat({ ...game, voyager: seat })).sheet;
  const atSea = side === "sea";
  const arrival = atSea ? "sinks into the SEA" : "surfaces in Midnight";
  switch (type) {
    case "gift":
      return {
        asks: "tell of the gift",
        lead: `${receiver.name} gains an Asset`,
        headline: item,
        rule: "resolving#reward",
      };
    case "unburn":
      return {
        asks: "tell of the gift",
        lead: `${receiver.name} has an entry back`,
        headline: receiver[side].slots[slot]?.name ?? "",
        rule: "resolving#reward",
      };
    case "give-up":
      return {
        asks: "tell of the defeat",
        lead: atSea ? `${sheet.name}: I did not want` : `${sheet.name} was avoiding`,
        headline: sheet[side].shuns,
        rule: "resolving#giving-up",
      };
    case "last-scene":
      return {
        asks: "tell of a last scene",
        lead: `Every ${SETTINGS[side].entry} has burned`,
        headline: atSea ? "My last scene" : `${sheet.name}'s last scene`,
        note: sheet[side].pool ? "Dice in the pool can still buy a way back." : undefined,
        rule: "burning#being-out",
      };
    case "slip":
      return {
        asks: "tell of the slip",
        lead: "A slip!",
        headline: `${sheet.name} ${arrival}`,
        note: atSea ? "That situation will wait." : "That situation is lost for ever.",
        rule: atSea ? "crossing#slip-in-midnight" : "crossing#slip-at-sea",
      };
    default:
      return {
        asks: "tell of the crossing",
        lead: "A crossing",
        headline: `${sheet.name} ${arrival}`,
        rule: "crossing#by-choice",
      };
  }
}

/** Anyone may move the table on. The button is bright for the speaker, and for whoever is next. */
function GoOnButton({ desk, cue, children }: DeskProps & { cue: Cue; children: string }) {
  const { holds, may } = useSeatAccess(desk.game);
  const move = { type: "go-on", left: (desk.game.interludes?.length ?? 1) - 1 } as const;
  const isAwaited = holds(cue.speaker) || (!move.left && holds(deciderOf(desk.game)));
  if (!may(move)) return null;
  return (
    <button type="button" class={isAwaited ? "primary" : undefined} onClick={() => desk.act(move)}>
      {children}
    </button>
  );
}

/** Before the first situation, one character has the board. */
export function MeetStep({ desk, interlude, cue }: Props) {
  const { game } = desk;
  const { name, sheet } = playerAt(game, interlude.seat);
  const next = game.interludes?.[1];
  const { seats } = useContext(StepContext);
  return (
    <>
      <StepBoard desk={desk} label={`Meet ${sheet.name}`}>
        <div class={styles.name}>
          <Headline>{sheet.name}</Headline>
        </div>
        <DreamerCard sheet={sheet} />
        <Telling
          desk={desk}
          {...cue}
          call={
            name === sheet.name
              ? `Who plays ${name}? Read it out, and answer.`
              : `${name} reads it out, and answers`
          }
          rule={null}
        />
      </StepBoard>
      <StepDock desk={desk} waits={false}>
        {next && seats?.length !== 0 && (
          <button
            type="button"
            aria-label="Skip the introductions"
            onClick={() => desk.act({ type: "go-on", left: 0 })}
          >
            <span>
              Skip <span class={styles.wideOnly}>the introductions</span>
            </span>
          </button>
        )}
        <GoOnButton desk={desk} cue={cue}>
          {next ? `Next: ${playerAt(game, next.seat).sheet.name}` : "Set the first scene"}
        </GoOnButton>
      </StepDock>
    </>
  );
}

/** What a move has left to be told: a gift, a defeat, a last scene, a crossing or a slip. */
export function InterludeStep({ desk, interlude, cue }: Props) {
  const { asks, lead, headline, note, rule } = wordingOf(desk.game, interlude);
  const { rolled, side } = interlude;
  return (
    <>
      <StepBoard
        desk={desk}
        label={`${playerAt(desk.game, cue.speaker).name}, ${asks}`}
        class={rolled ? styles.withDice : undefined}
        spacious
      >
        {rolled && (
          <div>
            <RolledDice desk={desk} rolled={rolled} side={side} />
            <Note>{`“${rolled.entry}” burns, and there is nothing left to try.`}</Note>
          </div>
        )}
        <Headline lead={lead}>{headline}</Headline>
        {note && <Note>{note}</Note>}
        <Telling desk={desk} {...cue} rule={rule} />
      </StepBoard>
      <StepDock desk={desk} waits={false}>
        <GoOnButton desk={desk} cue={cue}>
          Go on
        </GoOnButton>
      </StepDock>
    </>
  );
}
