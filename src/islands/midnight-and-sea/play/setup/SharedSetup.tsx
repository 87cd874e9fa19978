import { useStore } from "@nanostores/preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ConnectionStatus } from "#islands/devices/ConnectionBadge.tsx";
import { InviteLink } from "#islands/devices/invite/InviteLink.tsx";
import { SeatlessRoles } from "#islands/devices/SeatChoice.tsx";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { RefusalMessage, type RefusalReason } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { newSave } from "#saves/save.ts";
import { url } from "#site.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { resetLessons } from "#state/midnight-and-sea/lessons.ts";
import { nameOf } from "#state/midnight-and-sea/setup/seats.ts";
import {
  copyLocalSetup,
  firstSeatOf,
  gameOf,
  readSharedSetup,
  setTerms,
} from "#state/midnight-and-sea/setup/shared-setup.ts";
import { setup } from "#state/midnight-and-sea/setup/store.ts";
import { SharedSeats } from "./SharedSeats.tsx";
import { OptionalRules } from "./TableOptions.tsx";
import setupStyles from "./Setup.module.css";
import styles from "./SharedSetup.module.css";

const BOOK = midnightAndSea.id;

/** The set-up of a shared table: everyone takes a seat on their own device, and anyone begins. */
export function SharedSetup({ table }: { table: SharedTable<Game, Move> }) {
  const { gathering, invitation } = table;
  const state = useStore(table.$state);
  const { value: visit, trouble } = useStore(table.visit.$state);
  const gathered = useMemo(() => readSharedSetup(gathering), [useStore(table.$gathered)]);
  const [refused, setRefused] = useState<{ why: RefusalReason; gathered: object } | null>(null);
  useLayoutEffect(() => {
    if (visit.founder && !gathered) copyLocalSetup(gathering, setup.$state.get().value);
    resetLessons();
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
    <section class={styles.invite} aria-label="Invite the others">
      <h2>Invite the others</h2>
      <InviteLink book={BOOK} invitation={invitation} />
    </section>
  );

  return (
    <div class={`${setupStyles.root} ${styles.root}`} data-part="setup shared-setup">
      {visit.founder && invite}
      <section class={styles.seats} aria-label="Take a seat">
        <h2>Take a seat</h2>
        <ConnectionStatus state={state} invitation={invitation} />
        <SharedSeats table={table} gathered={gathered} own={visit.seat} others={state.others} />
        <p class="quiet">
          {visit.role === "undecided"
            ? "Tap a free seat to take it, and to pick or make its character."
            : "The game will open here as soon as anyone begins it."}
        </p>
        <SeatlessRoles role={visit.role} sit={table.sit} />
        <TokenGroup legend="The best dream, and so the first voyage">
          {seats.map((seat, at) => (
            <Token
              pressed={at === firstSeatOf(gathered)}
              onClick={() => setTerms(gathering, { first: seat.id })}
            >
              {nameOf(seat)}
            </Token>
          ))}
        </TokenGroup>
        <OptionalRules
          switches={switches}
          onSet={(rule, on) => setTerms(gathering, { switches: { ...switches, [rule]: on } })}
        />
      </section>
      {!visit.founder && invite}
      <div class={setupStyles.go} data-part="setup-actions">
        <NotSaving store={table.visit} trouble={trouble} />
        {refused?.gathered === gathered && <RefusalMessage book={BOOK} why={refused.why} />}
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
