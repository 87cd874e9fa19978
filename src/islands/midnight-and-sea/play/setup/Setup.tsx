import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import { RefusalMessage, type RefusalReason } from "#islands/stage/controls/RefusalMessage.tsx";
import type { StartGame } from "#islands/stage/page/PlayPage.tsx";
import { useLinkedCharacter } from "#islands/tools/use-linked-character.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import { whyNotOption } from "#rules/midnight-and-sea/moves/table-options.ts";
import { newGame } from "#rules/midnight-and-sea/new-game.ts";
import { SWITCHES, type Switches } from "#rules/midnight-and-sea/switches.ts";
import { joinWithAnd } from "#rules/words.ts";
import { sheetShape } from "#state/midnight-and-sea/character/sheet-shape.ts";
import { resetLessons } from "#state/midnight-and-sea/lessons.ts";
import { sameSheet, withLinkedCharacter } from "#state/midnight-and-sea/setup/seats.ts";
import { setup } from "#state/midnight-and-sea/setup/store.ts";
import { BeforeYouBegin } from "./BeforeYouBegin.tsx";
import { PlayerCount } from "./PlayerCount.tsx";
import { SeatList } from "./SeatList.tsx";
import { OptionalRules } from "./TableOptions.tsx";
import styles from "./Setup.module.css";

const BOOK = "midnight-and-sea";

interface Props {
  begin: StartGame<Game>;
  /** Another way to begin, beside the usual one. */
  devices?: ComponentChildren;
}

export function Setup({ begin, devices }: Props) {
  const { value: table, trouble } = usePersisted(setup);
  const { seats, switches, struck } = table;
  const shared = useLinkedCharacter(BOOK, sheetShape);
  const [refused, setRefused] = useState<{ why: RefusalReason; table: object } | null>(null);
  useLayoutEffect(() => {
    if (!shared?.ok) return;
    setup.update((now) => withLinkedCharacter(now, shared.character));
    // The set-up has them now. Left in the address, they would arrive again after every edit.
    history.replaceState(null, "", location.pathname + location.search);
  }, [shared]);

  const guest = shared?.ok
    ? seats.findIndex(({ sheet }) => sameSheet(sheet, shared.character))
    : -1;
  const setSwitches = (next: Switches) => setup.update((now) => ({ ...now, switches: next }));
  const idle = switches.audience && whyNotOption("audience", seats.length);

  const names = seats.map(({ sheet }) => sheet.name.trim());
  const twin = names.find((name, seat) => name && names.indexOf(name) < seat);

  function start() {
    const made = newGame(seats, Math.min(table.voyager, seats.length - 1), switches, struck);
    if (!made.ok) return setRefused({ why: made, table });
    resetLessons();
    begin(joinWithAnd(made.game.players.map(({ sheet }) => sheet.name)), made.game, made.lines);
  }

  return (
    <div class={styles.root} data-part="setup">
      {shared?.ok === false && <RefusalMessage book={BOOK} why={shared} />}
      {shared?.ok && guest >= 0 && (
        <p class="notice" role="status" dir="auto">
          {`${shared.character.name || "Your character"} has taken seat ${guest + 1}.`}
        </p>
      )}
      <PlayerCount players={seats.length} />
      <BeforeYouBegin table={table} />
      <SeatList table={table} />
      {twin && (
        <p
          class="notice"
          role="status"
          dir="auto"
        >{`Two characters are called ${twin}. Rename one, or the story will not tell them apart.`}</p>
      )}
      <OptionalRules
        switches={switches}
        onSet={(rule, on) => setSwitches({ ...switches, [rule]: on })}
      />
      {idle && <p class="quiet">{idle}</p>}
      <SwitchList switches={SWITCHES} value={switches} onChange={setSwitches} />
      <div class={styles.go} data-part="setup-actions">
        <NotSaving store={setup} trouble={trouble} />
        {refused?.table === table && <RefusalMessage book={BOOK} why={refused.why} />}
        <button type="button" class="primary" onClick={start}>
          Begin in Midnight
        </button>
        {devices}
      </div>
    </div>
  );
}
