import { atom } from "nanostores";
import type { Happening } from "#rules/move.ts";
import { stableJson, type GameDefinition, type Save } from "#saves/save.ts";
import { connect, type ConnectionState } from "#sync/connection.ts";
import { invitationCode, type Invitation } from "#sync/invitation.ts";
import type { HeadChange } from "#sync/reconcile.ts";
import { createSetupMap } from "#sync/setup-map.ts";
import { randomBelow } from "../random.ts";
import type { Session } from "../session.ts";
import { startGame } from "../shelf/shelf.ts";
import { membershipOf, NEW_MEMBERSHIP, SCREEN, type Membership } from "./membership.ts";
import { followPageLifecycle } from "./page-lifecycle.ts";
import { addressOf } from "./relays.ts";

/** Another's move ends the passage being written here, unless it is being typed this moment. */
const TYPING_MS = 10_000;

export interface TableState {
  reach: ConnectionState | "other tab";
  /** The seat of each other device that is connected. One that has none gives null. */
  others: (string | null)[];
  /** Whether the relay has had time to hand over what it holds. */
  caughtUp: boolean;
  /** A message was sealed with another key, or came from a newer version of the site. */
  locked: boolean;
  newer: boolean;
}

/**
 * Joins a table, and keeps this device's ordinary save the same as the table's game. A session
 * whose save holds only the invitation is laid on it. Throws if the save's copy of the table is damaged.
 */
export function sharedTable<Game, Move extends { type: string }>(
  kind: GameDefinition<Game, Move>,
  invitation: Invitation,
  opened: Session<Game> | null,
  isChorus?: (move: Move) => boolean,
) {
  const visit = membershipOf(invitation);
  const note = (part: Partial<Membership>) => visit.update((before) => ({ ...before, ...part }));
  const { device: name, gathering: gathered, role, seat } = visit.$state.get().value;
  const first = opened?.$state.get().save;
  const $session = atom(opened);
  const $state = atom<TableState>({
    reach: "connecting",
    others: [],
    caughtUp: false,
    locked: false,
    newer: false,
  });
  /** Rises whenever what is agreed before the game changes. */
  const $gathered = atom(0);
  const last = { events: [] as Happening[], typedAt: 0, moved: false, save: first };

  const connection = connect({
    kind,
    isChorus,
    invitation,
    name,
    address: addressOf(invitation),
    stored: first ? { whole: "", since: "", ...first.table } : gathered,
    save: first,
    below: randomBelow,
    onNews: refresh,
    onTurn,
    onCrossed: (words) =>
      note({ crossed: [...(visit.$state.get().value.crossed ?? []), ...words] }),
  });
  const { device } = connection;

  /** The step carries the result. The rules are asked only which dice to show flying. */
  function onTurn({ joined }: HeadChange): void {
    const { step, before } = joined.at(-1) ?? {};
    const game = before?.sound && (before.position?.game as Game);
    const played = game && step?.move ? kind.play(game, step.move as Move) : null;
    last.events = played?.ok && device.isCaughtUp() ? played.events : [];
    last.moved = true;
  }

  function keepGame(typing = true): void {
    device.read();
    const moved = last.moved;
    last.moved = false;
    if (moved && Date.now() - last.typedAt > TYPING_MS)
      device.edit((save) => ({ ...save, writing: null }));
    const save = device.read();
    if (!save || save === last.save) return;
    last.save = save;
    const whole = {
      ...save,
      table: { invitation: invitationCode(invitation), ...device.stored() },
    };
    const session = $session.get() ?? startGame(kind, whole);
    session.change(({ id }) => ({ ...whole, id }), typing && !moved);
    const { id } = session.$state.get().save;
    if (visit.$state.get().value.game !== id)
      note({ game: id, gathering: NEW_MEMBERSHIP.gathering });
    $session.set(session);
  }

  function refresh(): void {
    keepGame();
    const [reach, others, caughtUp] = [connection.reach(), device.seats(), device.isCaughtUp()];
    const state = { reach, others, caughtUp, ...device.noticed };
    if (stableJson(state) !== stableJson($state.get())) $state.set(state);
  }

  const gathering = createSetupMap(device.doc, () => {
    $gathered.set($gathered.get() + 1);
    if (!$session.get()) note({ gathering: device.stored() });
  });

  const stopStaying = followPageLifecycle(invitation, {
    restart: connection.restart,
    flush: device.tick,
    giveWay() {
      close();
      $state.set({ ...$state.get(), reach: "other tab" });
    },
  });
  function sit(role: Membership["role"], seat: string | null = null): void {
    note({ role, seat });
    device.sit(role === "screen" ? SCREEN : seat);
  }
  function close(): void {
    stopStaying();
    connection.close();
  }

  if (first && first.table?.since === undefined) device.begin(first);
  if (first && !device.read()) {
    close();
    throw new RangeError("The stored table holds no game.");
  }
  sit(role, seat);

  return {
    invitation,
    visit,
    $state,
    $session,
    $gathered,
    gathering,
    last,
    note,
    close,
    /** The names of the seats, in order, if they were given any before the game began. */
    seatNames: () => device.line()[0]?.step.seats,
    sit,
    begin(save: Save<Game>, seats: string[]) {
      device.begin(save, seats);
      keepGame(false);
    },
    edit(change: (save: Save<Game>) => Save<Game>, typing = false, move?: Move) {
      if (typing) last.typedAt = Date.now();
      device.edit(change, move);
      keepGame(typing);
    },
  };
}

export type SharedTable<Game, Move extends { type: string }> = ReturnType<
  typeof sharedTable<Game, Move>
>;
