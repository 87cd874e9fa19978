import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { whyNotOption } from "../../../rules/midnight-and-sea/agreements.ts";
import { newGame, type Game } from "../../../rules/midnight-and-sea/game.ts";
import { SWITCHES, type Switches } from "../../../rules/midnight-and-sea/switches.ts";
import { listed } from "../../../rules/words.ts";
import { coachAfresh } from "../../../state/midnight-and-sea/lessons.ts";
import { sameSheet, welcomed } from "../../../state/midnight-and-sea/seating.ts";
import { setup } from "../../../state/midnight-and-sea/setup.ts";
import { sheetShape } from "../../../state/midnight-and-sea/sheet-shape.ts";
import { useKept } from "../../common/hooks.ts";
import { NotSaving } from "../../common/NotSaving.tsx";
import type { Begin } from "../../common/play/PlayPage.tsx";
import { Refused, type Why } from "../../common/Refused.tsx";
import { SwitchList } from "../../common/SwitchList.tsx";
import { useShared } from "../../common/use-shared.ts";
import { OptionalRules } from "./agreements.tsx";
import { Headcount } from "./Headcount.tsx";
import { Rituals } from "./Rituals.tsx";
import { Seats } from "./Seats.tsx";
import "./Setup.css";

const BOOK = "midnight-and-sea";

interface Props {
  begin: Begin<Game>;
  /** Another way to begin, beside the usual one. */
  devices?: ComponentChildren;
}

export function Setup({ begin, devices }: Props) {
  const { value: table, trouble } = useKept(setup);
  const { seats, switches, struck } = table;
  const shared = useShared(BOOK, sheetShape);
  const [refused, setRefused] = useState<{ why: Why; table: object } | null>(null);
  useLayoutEffect(() => {
    if (!shared?.ok) return;
    setup.update((now) => welcomed(now, shared.character));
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
    coachAfresh();
    begin(listed(made.game.players.map(({ sheet }) => sheet.name)), made.game, made.lines);
  }

  return (
    <div class="sitting">
      {shared?.ok === false && <Refused book={BOOK} why={shared} />}
      {shared?.ok && guest >= 0 && (
        <p class="notice" role="status" dir="auto">
          {`${shared.character.name || "Your character"} has taken seat ${guest + 1}.`}
        </p>
      )}
      <Headcount players={seats.length} />
      <Rituals table={table} />
      <Seats table={table} />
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
      <div class="sitting-go">
        <NotSaving store={setup} trouble={trouble} />
        {refused?.table === table && <Refused book={BOOK} why={refused.why} />}
        <button type="button" class="primary" onClick={start}>
          Begin in Midnight
        </button>
        {devices}
      </div>
    </div>
  );
}
