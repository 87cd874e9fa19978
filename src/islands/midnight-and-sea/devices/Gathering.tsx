import { useStore } from "@nanostores/preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../../rules/midnight-and-sea/game.ts";
import type { Move } from "../../../rules/midnight-and-sea/play.ts";
import { newSave } from "../../../saves/save.ts";
import { url } from "../../../site.ts";
import type { SharedTable } from "../../../state/devices/shared-table.ts";
import {
  agree,
  firstSeatOf,
  gameOf,
  gatheredAt,
  layOut,
} from "../../../state/midnight-and-sea/gathering.ts";
import { coachAfresh } from "../../../state/midnight-and-sea/lessons.ts";
import { midnightAndSea } from "../../../state/midnight-and-sea/playable.ts";
import { nameOf } from "../../../state/midnight-and-sea/seating.ts";
import { setup } from "../../../state/midnight-and-sea/setup.ts";
import { Presence } from "../../common/devices/Badge.tsx";
import { Invite } from "../../common/devices/Invite.tsx";
import { NoSeat } from "../../common/devices/Seats.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { NotSaving } from "../../common/NotSaving.tsx";
import { Refused, type Why } from "../../common/Refused.tsx";
import { OptionalRules } from "../setup/agreements.tsx";
import { SharedSeats } from "./SharedSeats.tsx";
import "./Gathering.css";

const BOOK = midnightAndSea.id;

/** The set-up of a shared table: everyone takes a seat on their own device, and anyone begins. */
export function Gathering({ table }: { table: SharedTable<Game, Move> }) {
  const { gathering, invitation } = table;
  const state = useStore(table.$state);
  const { value: visit, trouble } = useStore(table.visit.$state);
  const gathered = useMemo(() => gatheredAt(gathering), [useStore(table.$gathered)]);
  const [refused, setRefused] = useState<{ why: Why; gathered: object } | null>(null);
  useLayoutEffect(() => {
    if (visit.founder && !gathered) layOut(gathering, setup.$state.get().value);
    coachAfresh();
    scrollTo(0, 0);
  }, []);
  if (!gathered) return null;
  const { seats, switches } = gathered;

  const begin = () => {
    const made = gameOf(gathered);
    if (!made.ok) return setRefused({ why: made, gathered });
    const save = newSave(midnightAndSea, midnightAndSea.titleOf(made.game), made.game, made.lines);
    table.begin(
      save,
      seats.map(({ id }) => id),
    );
  };
  const invite = (
    <section class="gathering-invite" aria-label="Invite the others">
      <h2>Invite the others</h2>
      <Invite book={BOOK} invitation={invitation} />
    </section>
  );

  return (
    <div class="sitting gathering">
      {visit.founder && invite}
      <section class="gathering-seats" aria-label="Take a seat">
        <h2>Take a seat</h2>
        <Presence state={state} invitation={invitation} />
        <SharedSeats table={table} gathered={gathered} own={visit.seat} others={state.others} />
        <p class="quiet">
          {visit.role === "undecided"
            ? "Tap a free seat to take it, and to pick or make its character."
            : "The game will open here as soon as anyone begins it."}
        </p>
        <NoSeat role={visit.role} sit={table.sit} />
        <Tokens legend="The best dream, and so the first voyage">
          {seats.map((seat, at) => (
            <Token
              pressed={at === firstSeatOf(gathered)}
              onClick={() => agree(gathering, { first: seat.id })}
            >
              {nameOf(seat)}
            </Token>
          ))}
        </Tokens>
        <OptionalRules
          switches={switches}
          onSet={(rule, on) => agree(gathering, { switches: { ...switches, [rule]: on } })}
        />
      </section>
      {!visit.founder && invite}
      <div class="sitting-go">
        <NotSaving store={table.visit} trouble={trouble} />
        {refused?.gathered === gathered && <Refused book={BOOK} why={refused.why} />}
        {(visit.founder || visit.role !== "undecided") && (
          <button type="button" class="primary" onClick={begin}>
            Begin, for everyone
          </button>
        )}
        <a class="button" href={url(`${BOOK}/play/`)}>
          Leave
        </a>
      </div>
    </div>
  );
}
